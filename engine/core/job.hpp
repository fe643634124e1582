#pragma once

#include <atomic>
#include <functional>
#include <thread>
#include <vector>

namespace ww {

/// Long work in numbered pieces, spread over threads while the caller goes on. Destroying it cancels what has not
/// begun, and waits for what has.
class Job {
public:
    /// 0 threads means one a core.
    Job(std::size_t pieces, unsigned threads, std::function<void(std::size_t)> do_piece);
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    ~Job();

    std::size_t pieces() const { return pieces_; }
    std::size_t done() const { return done_; }
    /// Where there are no threads, as in a web page, each asking does a piece.
    bool is_finished() const;
    /// For callers with nothing else to do but show progress. Returns whether it has finished.
    bool wait_briefly() const;

private:
    bool do_next_piece() const;
    std::size_t pieces_;
    std::function<void(std::size_t)> do_piece_;
    mutable std::atomic<std::size_t> next_ = 0;
    mutable std::atomic<std::size_t> done_ = 0;
    std::vector<std::thread> workers_;
};

}  // namespace ww
