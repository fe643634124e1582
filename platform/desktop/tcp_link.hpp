#pragma once

#include <memory>
#include <string>

#include "game/run/livesplit.hpp"

namespace ww {

/// Lines to a TCP port on this machine. SDL2_net's connect and send both block, so a worker does them, fed by a queue
/// that is emptied when it fills. It keeps trying to connect.
class TcpLink final : public LineLink {
public:
    explicit TcpLink(int port);
    TcpLink(const TcpLink&) = delete;
    TcpLink& operator=(const TcpLink&) = delete;
    ~TcpLink() override;

    void send(std::string line) override;
    State state() const override;
    int connection_number() const override;

private:
    /// Shared with the worker, which may be stuck in a send and outlive the link.
    struct Shared;
    std::shared_ptr<Shared> shared_;
};

}  // namespace ww
