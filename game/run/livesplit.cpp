#include "game/run/livesplit.hpp"

#include <fmt/core.h>

#include <pugixml.hpp>
#include <sstream>

#include "engine/io/json_writer.hpp"
#include "game/run/save_store.hpp"

namespace ww {
namespace {

constexpr double seconds_between_updates = 0.05;

void add_text(pugi::xml_node parent, const char* name, const std::string& text) {
    parent.append_child(name).text().set(text.c_str());
}

void add_times(pugi::xml_node parent, const std::vector<std::int64_t>& real, const std::vector<std::int64_t>& game,
               std::size_t wave) {
    if (wave < real.size()) add_text(parent, "RealTime", livesplit_time(real[wave]));
    if (wave < game.size()) add_text(parent, "GameTime", livesplit_time(game[wave]));
}

}  // namespace

std::string livesplit_time(std::int64_t milliseconds) {
    const std::int64_t seconds = milliseconds / 1000;
    const std::int64_t days = seconds / 86'400;
    return fmt::format("{}{:02}:{:02}:{:02}.{:03}0000", days > 0 ? fmt::format("{}.", days) : "", seconds / 3600 % 24,
                       seconds / 60 % 60, seconds % 60, milliseconds % 1000);
}

std::string write_lss(const Standing& standing, const std::string& category_name,
                      const std::vector<std::string>& segment_names) {
    pugi::xml_document document;
    pugi::xml_node declaration = document.append_child(pugi::node_declaration);
    declaration.append_attribute("version") = "1.0";
    declaration.append_attribute("encoding") = "UTF-8";
    pugi::xml_node run = document.append_child("Run");
    run.append_attribute("version") = "1.7.0";
    run.append_child("GameIcon");
    add_text(run, "GameName", "Waveward");
    add_text(run, "CategoryName", printable(category_name));
    add_text(run, "Offset", "00:00:00");
    add_text(run, "AttemptCount", std::to_string(standing.attempts.size()));
    run.append_child("AttemptHistory");

    pugi::xml_node segments = run.append_child("Segments");
    for (std::size_t wave = 0; wave < segment_names.size(); ++wave) {
        pugi::xml_node segment = segments.append_child("Segment");
        add_text(segment, "Name", segment_names[wave]);
        segment.append_child("Icon");
        pugi::xml_node best = segment.append_child("SplitTimes").append_child("SplitTime");
        best.append_attribute("name") = "Personal Best";
        if (standing.best)
            add_times(best, standing.best->real_splits_ms, milliseconds_of(standing.best->result.splits), wave);
        add_times(segment.append_child("BestSegmentTime"), standing.best_real_segments_ms,
                  standing.best_game_segments_ms, wave);
        segment.append_child("SegmentHistory");
    }
    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

void LiveSplitFeed::update(const Session& session, LineLink& link, double seconds) {
    const bool is_ranked = session.log().category != Category::casual && counts_for_records(session);
    if (!is_ranked || link.state() != LineLink::State::connected) return;
    const Match& match = session.match();
    if (!is_following(session) || link.connection_number() != connection_) {
        if (match.was_won() || match.is_over()) return;
        link.send("reset");
        *this = {};
        run_id_ = session.log().id;
        connection_ = link.connection_number();
        has_seen_start_ = !session.board().waves.begun;
    }
    if (!session.board().waves.begun) return;
    if (!is_timer_started_) start_timer(session, link);
    send_splits(session, link);
    seconds_since_sent_ += seconds;
    if (const Ticks time = game_time_of(match); time != sent_time_ && seconds_since_sent_ >= seconds_between_updates)
        send_time(time, link);
}

void LiveSplitFeed::start_timer(const Session& session, LineLink& link) {
    link.send("starttimer");
    link.send("pausegametime");
    is_timer_started_ = true;
    first_timed_split_ = has_seen_start_ ? 0 : splits_of(session.match()).size() + 1;
}

void LiveSplitFeed::send_splits(const Session& session, LineLink& link) {
    const std::vector<Ticks> splits = splits_of(session.match());
    for (; sent_split_count_ < splits.size(); ++sent_split_count_) {
        // The last split stores a personal best, which in Real time would lack the part before the timer started.
        const bool is_false_finish = !has_seen_start_ && session.log().category == Category::real_time &&
                                     sent_split_count_ + 1 == session.match().stage->waves().size();
        send_time(splits[sent_split_count_], link);
        link.send(sent_split_count_ < first_timed_split_ || is_false_finish ? "skipsplit" : "split");
    }
}

void LiveSplitFeed::send_time(Ticks time, LineLink& link) {
    link.send("setgametime " + livesplit_time(milliseconds_of(time)));
    sent_time_ = time;
    seconds_since_sent_ = 0;
}

}  // namespace ww
