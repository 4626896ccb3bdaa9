#include "text/packed_fonts.hpp"

#include <algorithm>

#include "base/index.hpp"

namespace katari {
namespace {

class PackedFonts final : public FontSource {
public:
    PackedFonts(FontCatalogue catalogue, std::shared_ptr<FontSource> fallback)
        : catalogue_(std::move(catalogue)), fallback_(std::move(fallback)) {}

    std::optional<FontFace> find(const std::string& family, FontStyle style) override {
        for (const FontStyle nearest : {style, FontStyle{}}) {
            if (const std::vector<FontFace>& faces = catalogue_.answers[FontQuery{{family}, nearest}.key()];
                !faces.empty())
                return faces.front();
        }
        return std::nullopt;
    }

    std::unique_ptr<FontRanking> rank(const FontQuery& query) override {
        std::vector<FontFace> faces = catalogue_.answers[query.key()];
        std::vector<FontFace> others = catalogue_.others;
        std::stable_partition(others.begin(), others.end(), [&](const FontFace& face) {
            return (face.weight >= lightest_bold) == query.style.bold && (query.style.italic || !face.italic);
        });
        append(faces, std::move(others));
        return std::make_unique<Ranking>(std::move(faces), fallback_ ? fallback_->rank(query) : nullptr, *this);
    }

private:
    class Ranking final : public FontRanking {
    public:
        Ranking(std::vector<FontFace> faces, std::unique_ptr<FontRanking> fallback, PackedFonts& fonts)
            : faces_(std::move(faces)), fallback_(std::move(fallback)), fonts_(fonts) {}

        std::size_t size() const override { return faces_.size() + (fallback_ ? fallback_->size() : 0); }

        bool has(std::size_t rank, char32_t character) const override {
            return rank < faces_.size() ? fonts_.has(faces_[rank], character)
                                        : fallback_->has(rank - faces_.size(), character);
        }

        FontFace face(std::size_t rank) const override {
            return rank < faces_.size() ? faces_[rank] : fallback_->face(rank - faces_.size());
        }

    private:
        std::vector<FontFace> faces_;
        std::unique_ptr<FontRanking> fallback_;
        PackedFonts& fonts_;
    };

    bool has(const FontFace& face, char32_t character) {
        return opened_.try_emplace(face.file, face, Synthesis{}, 0).first->second.has(character);
    }

    FontCatalogue catalogue_;
    std::shared_ptr<FontSource> fallback_;
    std::map<std::filesystem::path, Font> opened_;
};

}  // namespace

std::shared_ptr<FontSource> packed_fonts(FontCatalogue catalogue, std::shared_ptr<FontSource> fallback) {
    return std::make_shared<PackedFonts>(std::move(catalogue), std::move(fallback));
}

}  // namespace katari
