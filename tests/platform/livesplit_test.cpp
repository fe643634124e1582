#include "game/run/livesplit.hpp"

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <pugixml.hpp>
#include <thread>

#include "engine/core/text.hpp"
#include "game/run/command_run.hpp"
#include "platform/desktop/tcp_link.hpp"
#include "tests/support/fixtures.hpp"

namespace ww::testing {
namespace {

/// Stands in for LiveSplit on a free loopback port. The port is held from the start, but closed until `listen`.
class MockServer {
public:
    MockServer() : listener_(socket(AF_INET, SOCK_STREAM, 0)) {
        sockaddr_in address{.sin_family = AF_INET, .sin_port = 0, .sin_addr = {htonl(INADDR_LOOPBACK)}, .sin_zero = {}};
        socklen_t size = sizeof address;
        const timeval patience{30, 0};
        setsockopt(listener_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
        REQUIRE(bind(listener_, reinterpret_cast<sockaddr*>(&address), size) == 0);
        getsockname(listener_, reinterpret_cast<sockaddr*>(&address), &size);
        port = ntohs(address.sin_port);
    }
    MockServer(const MockServer&) = delete;
    MockServer& operator=(const MockServer&) = delete;
    ~MockServer() {
        hang_up();
        close(listener_);
    }

    void answer() {
        listen(listener_, 1);
        client_ = accept(listener_, nullptr, nullptr);
        REQUIRE(client_ >= 0);
    }
    void hang_up() { close(std::exchange(client_, -1)); }

    std::string read_lines(std::ptrdiff_t count) const {
        std::string text;
        for (char byte = 0; std::ranges::count(text, '\n') < count && recv(client_, &byte, 1, 0) == 1;) text += byte;
        return join(split_lines(text), "; ");
    }

    int port = 0;

private:
    int listener_;
    int client_ = -1;
};

void wait_until(const std::function<bool()>& condition) {
    for (int tries = 0; tries < 30'000 && !condition(); ++tries)
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    REQUIRE(condition());
}

}  // namespace

TEST_CASE("LiveSplit gets the start, the time and each split, and skips them when it reconnects", "[platform]") {
    MockServer server;
    TcpLink link(server.port);
    LiveSplitFeed feed;
    MapOptions options = with_waves({{"racer", 1}, {"racer", 1}, {"mite", 1}});
    Session session(stage_of(straight_road(), options), {}, Category::game_time);
    feed.update(session, link, 1);
    CHECK(link.state() == LineLink::State::connecting);

    server.answer();
    wait_until([&] { return link.state() == LineLink::State::connected; });
    feed.update(session, link, 0);
    give(session, "wave");
    CommandRun{.ticks = 20}.play(session);
    feed.update(session, link, 1);
    CHECK(server.read_lines(4) == "reset; starttimer; pausegametime; setgametime 00:00:01.0000000");
    CommandRun{.ticks = 160}.play(session);
    feed.update(session, link, 0);
    CHECK(server.read_lines(2) == "setgametime 00:00:07.5000000; split");

    server.hang_up();
    server.answer();
    wait_until([&] { return link.connection_number() == 2; });
    feed.update(session, link, 0);
    CHECK(server.read_lines(5) == "reset; starttimer; pausegametime; setgametime 00:00:07.5000000; skipsplit");
}

TEST_CASE("a server that stops reading holds up neither sending nor closing", "[platform]") {
    MockServer server;
    TcpLink link(server.port);
    server.answer();
    wait_until([&] { return link.state() == LineLink::State::connected; });
    // Far more than the system's buffers take. A send that waited for the server would never return.
    for (int line = 0; line < 2000; ++line) {
        link.send(std::string(20'000, 'x'));
        std::this_thread::sleep_for(std::chrono::microseconds(200));
    }
    wait_until([&] { return link.state() == LineLink::State::stalled; });
}

TEST_CASE("an .lss file has LiveSplit's form, whatever the map is called", "[platform]") {
    CHECK(livesplit_time(2'235'615) == "00:37:15.6150000");
    Record record;
    record.result = {.won = true, .game_time = 60, .splits = {20, 60}};
    record.real_splits_ms = {500, 1250};
    pugi::xml_document document;
    REQUIRE(
        document.load_string(write_lss(Standing({record}, record.contest), "<A & \x01\xF6>", {"One", "Two"}).c_str()));
    const pugi::xml_node run = document.child("Run");
    const auto text_at = [&](const char* path) { return std::string(run.select_node(path).node().child_value()); };
    CHECK(std::string(run.attribute("version").value()) == "1.7.0");
    CHECK(text_at("CategoryName") == "<A &  \xEF\xBF\xBD>");
    CHECK(text_at("AttemptCount") == "1");
    CHECK(text_at("Segments/Segment[2]/SplitTimes/SplitTime[@name='Personal Best']/GameTime") == "00:00:03.0000000");
    CHECK(text_at("Segments/Segment[2]/BestSegmentTime/RealTime") == "00:00:00.7500000");
    for (const char* path :
         {"GameIcon", "GameName", "Offset", "Segments/Segment/Icon", "Segments/Segment/SegmentHistory"})
        CHECK(run.select_node(path));
}

}  // namespace ww::testing
