#pragma once

#include <optional>
#include <string>

#include "wasm/browser/worker.hpp"
#include "wasm/darwin/frame.hpp"

namespace palestra::page::darwin_page {

/// The page's handle on a match that a Worker plays.
class LiveMatch {
 public:
  /// Takes a replay, which need have no rounds. It starts at "round", counted from 0, if that is there.
  /// Throws InputError, and then the match in view goes on.
  void open(JsonView match, bool paused);
  void open(const darwin::MatchSetup& setup, bool paused);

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
  void seek(int round, int cycle);
  /// The cycle in view, or the one that was last asked for.
  int cycle() const;
  void save_replay();

  /// Call it after drawing: it sends `controls` if they have changed, and asks for the next frame.
  void drawn();
  MatchControls controls;

 private:
  void command(std::string_view name, Json details = Json::object());
  void receive(JsonView data, const std::string& bytes);

  std::optional<browser::Worker> worker_;
  darwin::MatchSetup setup_;
  std::optional<Frame> frame_;
  MatchControls sent_;
  bool paused_ = false;
  bool frame_is_new_ = false;
  std::optional<int> sought_;
  /// Commands are numbered: the last one sent, the last one answered, and the one that opened this match.
  int order_ = 0;
  int answered_ = 0;
  int opening_ = 0;
};

/// Why a round ended as it did, and how a finished match came out.
std::string describe_round(const LiveMatch& match, int index);
std::string describe_outcome(const LiveMatch& match);

}  // namespace palestra::page::darwin_page
