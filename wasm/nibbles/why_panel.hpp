#pragma once

#include <memory>
#include <optional>
#include <string>

#include "core/nibbles/territory.hpp"
#include "wasm/nibbles/board_view.hpp"
#include "wasm/nibbles/timeline.hpp"
#include "wasm/players/bot_caller.hpp"
#include "wasm/players/settings.hpp"

namespace palestra::page {

/// Shows a snake's author what happened on the turn that follows the board in view: the request, the answer,
/// what the bot says if it is asked again, and what the champion would play.
class WhyPanel {
 public:
  explicit WhyPanel(BotCaller& caller) : caller_(caller) {}
  WhyPanel(const WhyPanel&) = delete;
  WhyPanel& operator=(const WhyPanel&) = delete;
  ~WhyPanel() { caller_.cancel(call_); }

  /// Call it on each frame, before the others. A new game starts with its loser chosen.
  void follow(const std::shared_ptr<Timeline>& timeline);
  /// Goes to the turn on which that snake lost.
  void explain_loss(int seat);

  void draw(const NibblesSettings& settings);
  /// Under the snakes: who controls which cells.
  void draw_territory(const BoardFrame& frame);
  /// Over them: the moves, as arrows.
  void draw_moves(const BoardFrame& frame);

 private:
  /// Forgets what was worked out for another position or snake.
  void follow_view();
  const nibbles::Board& board() const { return timeline_->in_view().board(); }
  bool was_asked() const { return !timeline_->in_view().over() && board().snake(seat_).alive; }
  const nibbles::Turn* next_turn() const;
  std::optional<nibbles::Url> url() const;

  void draw_fate();
  void draw_answers(const NibblesSettings& settings);
  void draw_second_answer(const nibbles::Url& url, const NibblesSettings& settings);
  void draw_request();

  std::shared_ptr<Timeline> timeline_;
  BotCaller& caller_;
  int seat_ = 0;
  bool show_territory_ = true;

  int turn_ = 0;
  int followed_seat_ = 0;
  std::optional<nibbles::Territory> territory_;
  std::optional<nibbles::Direction> champion_move_;
  std::optional<BotState> second_answer_;
  int call_ = 0;
};

}  // namespace palestra::page
