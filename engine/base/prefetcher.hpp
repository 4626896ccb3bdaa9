#pragma once

#include <algorithm>
#include <condition_variable>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "base/platform.hpp"

namespace katari {

/// A cache that loads values on a thread of its own before they are needed, and keeps them within a budget of memory.
/// The thread starts when `expect` or `try_get` first gives it work; `get` alone needs none. `Value` has a `bytes()`,
/// and `load` must not throw.
template <class Key, class Value>
class Prefetcher {
public:
    using Shared = std::shared_ptr<const Value>;

    /// The web has no thread to load on. There, `fetch` starts to download a key's files, and tells whether they have
    /// all arrived.
    Prefetcher(std::function<Value(const Key&)> load, std::size_t budget_bytes,
               std::function<bool(const Key&)> fetch = {})
        : load_(std::move(load)), fetch_(std::move(fetch)), budget_(budget_bytes) {}
    Prefetcher(const Prefetcher&) = delete;
    Prefetcher& operator=(const Prefetcher&) = delete;

    ~Prefetcher() {
        {
            const std::scoped_lock held(lock_);
            stopping_ = true;
        }
        changed_.notify_all();
        if (worker_.joinable()) worker_.join();
    }

    /// Replaces the list of what will be needed, soonest first. As much of it is loaded as the budget allows.
    void expect(std::vector<Key> keys) {
        if (is_web) {
            for (const Key& key : keys) fetch_(key);
            return;
        }
        const std::scoped_lock held(lock_);
        expected_ = std::move(keys);
        wake_worker();
    }

    /// The value, or null if it is not ready. It is then loaded next, whatever the budget.
    Shared try_get(const Key& key) {
        if (is_web) return fetch_(key) ? get(key) : nullptr;
        const std::scoped_lock held(lock_);
        Shared value = take(key);
        if (!value && std::ranges::count(urgent_, key) == 0) {
            urgent_.push_back(key);
            wake_worker();
        }
        return value;
    }

    /// The value. This waits if it is being loaded, and loads it on the caller's thread if it is not.
    Shared get(const Key& key) {
        std::unique_lock held(lock_);
        changed_.wait(held, [&] { return loading_ != key; });
        if (Shared value = take(key)) return value;
        std::erase(expected_, key);
        return load_and_keep(key, held);
    }

    /// Forgets all that it has loaded.
    void clear() {
        std::unique_lock held(lock_);
        changed_.wait(held, [this] { return !loading_; });
        entries_.clear();
        bytes_ = 0;
    }

    std::size_t bytes() const {
        const std::scoped_lock held(lock_);
        return bytes_;
    }

private:
    struct Entry {
        Shared value;
        std::uint64_t last_used = 0;
    };

    /// The value if it is loaded, which counts as a use. Like the functions below, it needs `lock_` to be held.
    Shared take(const Key& key) {
        const auto found = entries_.find(key);
        if (found == entries_.end()) return nullptr;
        found->second.last_used = ++uses_;
        std::erase(urgent_, key);
        return found->second.value;
    }

    void wake_worker() {
        if (!next_to_load()) return;
        if (!worker_.joinable()) worker_ = std::thread([this] { work(); });
        changed_.notify_all();
    }

    std::optional<Key> next_to_load() const {
        for (const Key& key : urgent_) {
            if (!entries_.contains(key)) return key;
        }
        // Load ahead only up to half the budget. The rest is for what is in use, and for a next value of any size.
        std::size_t expected_bytes = 0;
        for (const Key& key : expected_) {
            const auto found = entries_.find(key);
            if (found == entries_.end()) return key;
            expected_bytes += found->second.value->bytes();
            if (expected_bytes > budget_ / 2) break;
        }
        return std::nullopt;
    }

    void work() {
        for (std::unique_lock held(lock_); !stopping_;) {
            loading_ = next_to_load();
            if (!loading_) {
                changed_.wait(held);
                continue;
            }
            const Key key = *loading_;
            load_and_keep(key, held);
            // One value has filled the budget, so loading further ahead would only evict it.
            if (bytes_ > budget_) expected_.clear();
            loading_.reset();
            changed_.notify_all();
        }
    }

    Shared load_and_keep(const Key& key, std::unique_lock<std::mutex>& held) {
        held.unlock();
        Shared value = std::make_shared<const Value>(load_(key));
        held.lock();
        make_room(value->bytes());
        if (entries_.try_emplace(key, Entry{value, ++uses_}).second) bytes_ += value->bytes();
        return value;
    }

    /// Evicts values until `needed` bytes fit: first those that are not expected, and of those the least recently used.
    void make_room(std::size_t needed) {
        const auto worth = [this](const auto& entry) {
            const auto is_in = [&](const std::vector<Key>& keys) { return std::ranges::count(keys, entry.first) > 0; };
            return std::tuple(is_in(urgent_), is_in(expected_), entry.second.last_used);
        };
        while (!entries_.empty() && (bytes_ + needed > budget_ || entries_.size() >= most_entries)) {
            const auto victim = std::ranges::min_element(entries_, {}, worth);
            std::erase(expected_, victim->first);
            std::erase(urgent_, victim->first);
            bytes_ -= victim->second.value->bytes();
            entries_.erase(victim);
        }
    }

    static constexpr std::size_t most_entries = 512;

    std::function<Value(const Key&)> load_;
    std::function<bool(const Key&)> fetch_;
    std::size_t budget_;

    mutable std::mutex lock_;
    std::condition_variable changed_;
    std::map<Key, Entry> entries_;
    std::vector<Key> urgent_;  ///< Asked for by `try_get`, and not yet collected.
    std::vector<Key> expected_;
    std::optional<Key> loading_;  ///< What the worker is loading now.
    std::size_t bytes_ = 0;
    std::uint64_t uses_ = 0;
    bool stopping_ = false;
    std::thread worker_;
};

}  // namespace katari
