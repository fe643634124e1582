#include "platform/desktop/tcp_link.hpp"

#include <SDL_net.h>

#include <condition_variable>
#include <mutex>
#include <thread>

#include "engine/core/handle.hpp"

namespace ww {
namespace {

using Socket = Handle<std::remove_pointer_t<TCPsocket>, SDLNet_TCP_Close>;
using SocketSet = Handle<std::remove_pointer_t<SDLNet_SocketSet>, SDLNet_FreeSocketSet>;

constexpr std::size_t queue_limit = std::size_t{64} * 1024;
constexpr std::chrono::milliseconds retry_interval{500};

/// A server that has gone makes its socket readable, with nothing to read.
bool is_still_open(const Socket& socket, const SocketSet& watched) {
    std::array<char, 256> answer{};
    return SDLNet_CheckSockets(watched.get(), 0) <= 0 ||
           SDLNet_TCP_Recv(socket.get(), answer.data(), static_cast<int>(answer.size())) > 0;
}

}  // namespace

struct TcpLink::Shared {
    std::mutex mutex;
    std::condition_variable wake;
    std::string queue;
    State state = State::connecting;
    int connection = 0;
    bool closing = false;

    void work(int port) {
        IPaddress address{};
        if (SDLNet_Init() != 0 || SDLNet_ResolveHost(&address, "127.0.0.1", static_cast<Uint16>(port)) != 0) return;
        for (bool done = false; !done;) {
            if (const Socket socket{SDLNet_TCP_Open(&address)}) feed(socket);
            std::unique_lock lock(mutex);
            state = State::connecting;
            queue.clear();
            done = wake.wait_for(lock, retry_interval, [this] { return closing; });
        }
    }

    void feed(const Socket& socket) {
        const SocketSet watched(SDLNet_AllocSocketSet(1));
        SDLNet_TCP_AddSocket(watched.get(), socket.get());
        while (is_still_open(socket, watched)) {
            std::unique_lock lock(mutex);
            if (state != State::connected) ++connection;
            state = State::connected;
            wake.wait_for(lock, retry_interval, [this] { return closing || !queue.empty(); });
            if (closing && queue.empty()) return;
            const std::string lines = std::exchange(queue, {});
            lock.unlock();
            if (!lines.empty() &&
                SDLNet_TCP_Send(socket.get(), lines.data(), static_cast<int>(lines.size())) < std::ssize(lines))
                return;
        }
    }
};

TcpLink::TcpLink(int port) : shared_(std::make_shared<Shared>()) {
    std::thread([shared = shared_, port] { shared->work(port); }).detach();
}

TcpLink::~TcpLink() {
    const std::scoped_lock lock(shared_->mutex);
    shared_->closing = true;
    shared_->wake.notify_all();
}

void TcpLink::send(std::string line) {
    std::erase_if(line, [](char byte) { return byte == '\r' || byte == '\n'; });
    const std::scoped_lock lock(shared_->mutex);
    if (shared_->state != State::connected) return;
    shared_->queue += line + "\r\n";
    if (shared_->queue.size() > queue_limit) {
        shared_->queue.clear();
        shared_->state = State::stalled;
    }
    shared_->wake.notify_all();
}

LineLink::State TcpLink::state() const {
    const std::scoped_lock lock(shared_->mutex);
    return shared_->state;
}

int TcpLink::connection_number() const {
    const std::scoped_lock lock(shared_->mutex);
    return shared_->connection;
}

}  // namespace ww
