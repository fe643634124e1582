#include "engine/core/job.hpp"

#include <algorithm>
#include <system_error>

namespace ww {

Job::Job(std::size_t pieces, unsigned threads, std::function<void(std::size_t)> do_piece)
    : pieces_(pieces), do_piece_(std::move(do_piece)) {
    if (threads == 0) threads = std::max(1U, std::thread::hardware_concurrency());
    try {
        while (workers_.size() < threads)
            workers_.emplace_back([this] {
                while (do_next_piece()) {
                }
            });
    } catch (const std::system_error&) {
        // Those that did start, or else `is_finished`, do the work.
    }
}

bool Job::do_next_piece() const {
    const std::size_t piece = next_++;
    if (piece >= pieces_) return false;
    do_piece_(piece);
    ++done_;
    return true;
}

bool Job::is_finished() const {
    if (workers_.empty()) do_next_piece();
    return done_ == pieces_;
}

bool Job::wait_briefly() const {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
    return is_finished();
}

Job::~Job() {
    next_ = pieces_;
    for (std::thread& worker : workers_) worker.join();
}

}  // namespace ww
