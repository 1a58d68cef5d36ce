#pragma once

#include <functional>
#include <optional>
#include <string>

#include "wasm/browser/worker.hpp"
#include "wasm/darwin/frame.hpp"

namespace palestra::page::darwin_page {

/// The page's handle on a match that a Worker plays.
class LiveMatch {
 public:
  /// Takes a replay, which need have no rounds. It starts at "round", counted from 0, and "cycle", if they
  /// are there. Throws InputError, and then the match in view goes on.
  void open(JsonView match, bool paused);
  void open(const darwin::MatchSetup& setup, bool paused);
  /// Called once a match with a finished round has been closed, with what `open` needs to bring it back.
  std::function<void(Json match)> on_closed;

  /// Null until the Worker has first answered. `setup` is valid whenever this is.
  const Frame* frame() const { return frame_ ? &*frame_ : nullptr; }
  const darwin::MatchSetup& setup() const { return setup_; }
  const std::string& name_of(int species) const;
  /// Whether there is a match that has not reached its end.
  bool running() const { return worker_ && !(frame_ && frame_->status.match_over); }
  bool paused() const { return paused_; }
  /// Whether the frame shows the outcome of every command.
  bool settled() const { return frame_ && answered_ == order_ && !frame_->status.target; }

  void set_paused(bool paused);
  /// These pause it.
  void step();
  void step_back();
  bool can_step_back() const { return frame_ && (round() > 0 || cycle() > 0); }
  void seek(int round, int cycle);
  /// The place in view, or the one that was last asked for.
  int round() const;
  int cycle() const;
  void save_replay();

  /// Call it after drawing: it sends `controls` if they have changed, and asks for the next frame.
  void drawn();
  MatchControls controls;

 private:
  void command(std::string_view name, Json details = Json::object());
  void carry_over_stop(const darwin::MatchSetup& next);
  void receive(JsonView data, const std::string& bytes);

  std::optional<browser::Worker> worker_;
  darwin::MatchSetup setup_;
  std::optional<Frame> frame_;
  MatchControls sent_;
  bool paused_ = false;
  bool frame_is_new_ = false;
  struct Place {
    int round;
    int cycle;
  };
  std::optional<Place> sought_;
  /// Commands are numbered: the last one sent, the last one answered, and the one that opened this match.
  int order_ = 0;
  int answered_ = 0;
  int opening_ = 0;
};

}  // namespace palestra::page::darwin_page
