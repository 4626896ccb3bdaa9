#pragma once

#include <deque>

#include "saves/storage.hpp"

namespace katari {

/// A player's folder in a browser. The page does the work; see storage.js.
class BrowserStorage : public Storage {
public:
    std::future<Failure> commit() override;
    Failure failure() const override;
    bool is_temporary() const override;

    std::string export_file(const std::string& name, std::string_view bytes) override;
    std::optional<std::filesystem::path> exchange_folder() const override { return std::nullopt; }
    void pick_file() override;

    /// The page calls this once for each `commit`, in order.
    void finish_commit();

private:
    std::deque<std::promise<Failure>> commits_;
};

}  // namespace katari
