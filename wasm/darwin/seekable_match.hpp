#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/darwin/replay.hpp"
#include "wasm/darwin/frame.hpp"

namespace palestra::page::darwin_page {

/// A match that can be wound to any cycle of any known round. Going back restores a snapshot and plays on
/// from it.
class SeekableMatch {
 public:
  /// The replay's rounds, if any, are known from the start, and are checked as they are played.
  SeekableMatch(darwin::Replay replay, bool keep_ledger);

  const darwin::Round& round() const { return round_; }
  const darwin::World& world() const { return round_.world(); }
  int index() const { return index_; }
  bool at_end() const { return result_.over && round_.over() && index_ + 1 == result_.next_round(); }

  /// One cycle of the round in view, which must not be over.
  void step();
  /// Goes to that cycle or to one before it. A ledger, once kept, is kept for the rest of its round.
  void wind(int index, int cycle, bool keep_ledger);

  /// The first round before that one which has not been played with a ledger, or else that one.
  int first_without_ledger(int index) const;

  Frame frame(const MatchControls& controls) const;
  Json replay() const { return replay_to_json(record_.setup, result_); }
  /// Says, once, where the play has departed from the record.
  Message take_divergence() { return std::exchange(divergence_, {}); }

 private:
  void take_sample();
  void take_snapshot();
  void end_round();

  darwin::Replay record_;
  darwin::MatchResult result_;
  int index_ = 0;
  darwin::Round round_;
  int furthest_ = 0;
  /// Both lists are thinned as a round grows long, and their strides double.
  std::vector<darwin::Round> snapshots_;
  int snapshot_stride_ = 0;
  std::vector<Sample> samples_;
  int sample_stride_ = 0;
  Message divergence_;
};

}  // namespace palestra::page::darwin_page
