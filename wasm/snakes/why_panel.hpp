#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "wasm/players/bot_caller.hpp"
#include "wasm/players/roster.hpp"
#include "wasm/snakes/timeline.hpp"

namespace palestra::page {

/// Shows a snake's author what happened on the turn that follows the board in view: the request, the answer,
/// what the bot says if it is asked again, and what the champion would play.
class WhyPanel {
 public:
  WhyPanel(const Roster& roster, BotCaller& caller) : roster_(roster), caller_(caller) {}
  WhyPanel(const WhyPanel&) = delete;
  WhyPanel& operator=(const WhyPanel&) = delete;
  ~WhyPanel() { caller_.cancel(call_); }

  /// Call it on each frame, before the others. A new game starts with its loser chosen.
  void follow(const std::shared_ptr<Timeline>& timeline);
  /// Goes to the turn on which that snake lost.
  void explain_loss(int seat);

  void draw(int timeout_ms);
  /// Under the snakes: who controls which cells.
  void draw_territory(const BoardFrame& frame);
  /// Over them: the moves, as arrows.
  void draw_moves(const BoardFrame& frame);

 private:
  /// Forgets what was worked out for another position or snake.
  void follow_view();
  bool was_asked() const;
  std::optional<Timeline::Loss> loss() const;
  /// As the list of players has it now, if it is from there.
  const league::Entrant& player() const;

  void draw_buttons(const Timeline::Request& request, int timeout_ms);
  void draw_answers();

  const Roster& roster_;
  BotCaller& caller_;
  std::shared_ptr<Timeline> timeline_;
  int seat_ = 0;
  bool show_territory_ = true;

  /// The position and the seat that the rest is of.
  std::pair<int, int> followed_;
  std::vector<int> territory_;
  std::optional<Timeline::Answer> champion_;
  std::optional<Timeline::Answer> second_answer_;
  /// What it sent then, or the remedy.
  std::string second_text_;
  int call_ = 0;
};

}  // namespace palestra::page
