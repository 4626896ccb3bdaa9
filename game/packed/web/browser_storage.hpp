#pragma once

#include <deque>

#include "store/storage.hpp"

namespace katari {

/// A player's folder in a browser. The page does the work; see storage.js.
class BrowserStorage : public Storage {
public:
    std::future<Trouble> commit() override;
    Trouble trouble() const override;
    bool is_temporary() const override;

    std::string export_file(const std::string& name, std::string_view bytes) override;
    std::optional<std::filesystem::path> exchange_folder() const override { return std::nullopt; }
    void pick_file() override;

    /// The page calls this once for each `commit`, in order.
    void finish_commit();

private:
    std::deque<std::promise<Trouble>> commits_;
};

}  // namespace katari
