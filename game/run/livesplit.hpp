#pragma once

#include <string>
#include <string_view>

#include "game/run/session.hpp"
#include "game/run/standing.hpp"

namespace ww {

/// `00:37:15.6150000`, as LiveSplit writes times.
std::string livesplit_time(std::int64_t milliseconds);

/// A standing as a `.lss` file. There is a segment for each of `segment_names`.
std::string write_lss(const Standing& standing, const std::string& category_name,
                      const std::vector<std::string>& segment_names);

/// A connection that takes lines of text and never makes its caller wait. The platform provides it.
class LineLink {
public:
    enum class State : std::uint8_t { connecting, connected, stalled };

    LineLink() = default;
    LineLink(const LineLink&) = delete;
    LineLink& operator=(const LineLink&) = delete;
    virtual ~LineLink() = default;

    /// Lines sent while it is not connected are dropped.
    virtual void send(std::string line) = 0;
    virtual State state() const = 0;
    /// Rises whenever lines may have been lost or have gone to another listener.
    virtual int connection_number() const = 0;
};

/// Keeps LiveSplit's timer in step with a person's ranked runs.
///
/// LiveSplit stamps each `split` with its own real time, counts an attempt for each `starttimer`, and stores best
/// segments at `reset`. So a `split` is sent only for a segment whose start LiveSplit has seen.
class LiveSplitFeed {
public:
    /// Call once a frame. Sessions that are casual, assisted or being watched send nothing.
    void update(const Session& session, LineLink& link, double seconds);
    bool is_following(const Session& session) const { return session.log().id == run_id_; }

private:
    void start_timer(const Session& session, LineLink& link);
    void send_splits(const Session& session, LineLink& link);
    void send_time(Ticks time, LineLink& link);

    Hash run_id_ = 0;
    int connection_ = 0;
    /// LiveSplit was connected before the first wave, so its real time is the run's.
    bool has_seen_start_ = false;
    bool is_timer_started_ = false;
    /// Splits below this index are skipped: they were over or under way when the timer started.
    std::size_t first_timed_split_ = 0;
    std::size_t sent_split_count_ = 0;
    Ticks sent_time_ = 0;
    double seconds_since_sent_ = 0;
};

}  // namespace ww
