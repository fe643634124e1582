#pragma once

#include "engine/io/file.hpp"
#include "engine/io/json_writer.hpp"

namespace ww {

/// One screen or dialog. They form a stack: the top one has the input, and an overlay leaves those below it in sight.
class Screen {
public:
    /// What `rest_seconds` returns when only input can change the picture.
    static constexpr double until_input = 1e9;

    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    virtual std::string_view name() const = 0;
    virtual bool is_overlay() const { return false; }
    /// Whether the arrows, Tab and Enter steer the keyboard's focus over its controls.
    virtual bool has_key_focus() const { return true; }

    /// Every screen on the stack is updated, so that a clock that may not stop keeps running under a dialog.
    virtual void update(double /*seconds*/, bool /*on_top*/) {}
    virtual void draw() = 0;
    /// How long the picture stays as it is if nothing is pressed. 0 asks for the next frame at once.
    virtual double rest_seconds() const { return until_input; }
    /// Called a few times a second, even when no frames are drawn. True if the picture has changed.
    virtual bool poll() { return false; }

    /// False leaves the file to be opened in the usual way.
    virtual bool take_dropped_file(const Path& /*file*/) { return false; }
    virtual void on_focus_lost() {}
    /// The process may end without warning, or another one has changed the stored files: store what would be lost.
    virtual void store_state() {}
    /// The screens above it have closed.
    virtual void on_uncovered() {}
    /// It is about to go, because it was closed or the game is ending.
    virtual void on_leave() {}
    /// Adds what a program that drives the window needs to know.
    virtual void describe(Json& /*state*/) const {}

    /// Takes effect at the end of the frame, and closes the screens above it too.
    void close() { closed_ = true; }
    bool is_closed() const { return closed_; }

private:
    bool closed_ = false;
};

}  // namespace ww
