#include "wasm/nibbles/why_panel.hpp"

#include <algorithm>

#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/nibbles/endpoints.hpp"
#include "wasm/browser/page.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {
namespace {

using nibbles::Direction;

constexpr ui::Color played_color = ui::color::text;
constexpr ui::Color champion_color = ui::color::warning;
constexpr ui::Color second_color = ui::color::accent;

/// A line of the legend: a dot in the arrow's colour, what it stands for, and the move.
void answer_row(ui::Color color, std::string_view key, const std::string& answer) {
  ui::Rect row = ui::take_row(22);
  ImGui::GetWindowDrawList()->AddCircleFilled(row.cut_left(12).center(), 5, color);
  row.cut_left(ui::gap);
  ui::draw_text_in(row, ui::tr(key, {{"answer", answer}}));
}

std::string describe_answer(const nibbles::Answer& answer, Direction straight) {
  if (answer.fault) return ui::tr("fault.", name_of(*answer.fault));
  const std::string move(name_of(answer.direction.value_or(straight)));
  return answer.latency_ms > 0 ? move + " (" + ui::decimal(answer.latency_ms, 1) + " ms)" : move;
}

}  // namespace

void WhyPanel::follow(const std::shared_ptr<Timeline>& timeline) {
  if (timeline == timeline_) return;
  timeline_ = timeline;
  turn_ = 0;
  const nibbles::Game& game = timeline->latest();
  seat_ = game.losses().empty() ? std::min(seat_, game.board().snake_count() - 1) : game.losses().back().seat;
}

void WhyPanel::explain_loss(int seat) {
  seat_ = seat;
  timeline_->view(timeline_->latest().loss_of(seat)->turn - 1);
}

void WhyPanel::follow_view() {
  if (turn_ == board().turn() && followed_seat_ == seat_) return;
  turn_ = board().turn();
  followed_seat_ = seat_;
  territory_.reset();
  champion_move_.reset();
  second_answer_.reset();
  caller_.cancel(std::exchange(call_, 0));
}

const nibbles::Turn* WhyPanel::next_turn() const {
  return timeline_->looking_back() ? &timeline_->replay().turns[timeline_->in_view().turns_played()]
                                   : nullptr;
}

std::optional<nibbles::Url> WhyPanel::url() const {
  try {
    return nibbles::parse_url(timeline_->replay().players[seat_].url);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

void WhyPanel::draw(const NibblesSettings& settings) {
  std::vector<ui::Option> snakes;
  for (const Look& look : timeline_->looks()) snakes.push_back({std::to_string(snakes.size()), look.name});
  ui::setting(ui::tr("why.snake"), 0.7F);
  ui::dropdown("why.snake", seat_, snakes);
  ui::checkbox("why.territory", show_territory_);
  draw_fate();
  follow_view();
  if (!was_asked()) return ui::paragraph(ui::tr("why.not-asked"), ui::font::body, ui::color::muted);

  ui::section(ui::tr("why.turn", {{"turn", board().turn()}}));
  draw_answers(settings);
  draw_request();
}

void WhyPanel::draw_fate() {
  const nibbles::Loss* const loss = timeline_->latest().loss_of(seat_);
  if (loss == nullptr) return;
  const ui::Card card;
  ui::paragraph(describe_loss(*loss, timeline_->looks()), ui::font::small, ui::color::danger);
  const std::optional<int> shut_in = timeline_->shut_in_turn(seat_);
  if (shut_in)
    ui::paragraph(ui::tr("why.shut-in", {{"turn", *shut_in}}), ui::font::small, ui::color::warning);
  const float width = shut_in ? ui::share_of_room(2) : ui::room();
  if (shut_in) {
    if (ui::button("why.to-shut-in", {.width = width})) timeline_->view(*shut_in - 1);
    ImGui::SameLine();
  }
  if (ui::button("why.to-loss", {.width = width})) explain_loss(seat_);
}

void WhyPanel::draw_answers(const NibblesSettings& settings) {
  const Direction straight = board().snake(seat_).direction;
  if (const nibbles::Turn* const turn = next_turn()) {
    nibbles::Answer answer{turn->moves[seat_], std::nullopt, "", turn->latency_ms[seat_]};
    const nibbles::Fault* const fault = turn->fault_of(seat_);
    if (fault != nullptr || !answer.direction)
      answer.fault = fault != nullptr ? fault->cause : nibbles::Cause::bad_answer;
    answer_row(played_color, "why.answered", describe_answer(answer, straight));
    if (fault != nullptr && !fault->detail.empty())
      ui::paragraph(ui::translated(fault->detail), ui::font::small, ui::color::muted);
    // Only when looking back: a game at full speed would keep the page searching.
    const nibbles::Rules& rules = timeline_->replay().rules;
    if (!champion_move_ && !ImGui::IsAnyItemActive()) {
      champion_move_ = choose_move(nibbles::Builtin::champion, board(), seat_, {rules.preset, rules.ending});
    }
    answer_row(champion_color, "why.champion", champion_move_ ? std::string(name_of(*champion_move_)) : "…");
  } else {
    ui::paragraph(ui::tr("why.not-yet"), ui::font::small, ui::color::muted);
  }
  if (const std::optional<nibbles::Url> bot = url()) draw_second_answer(*bot, settings);
}

void WhyPanel::draw_second_answer(const nibbles::Url& url, const NibblesSettings& settings) {
  const Direction straight = board().snake(seat_).direction;
  if (second_answer_) {
    answer_row(second_color, "why.now", describe_answer(second_answer_->answer, straight));
    const std::string remedy = second_answer_->remedy(url);
    ui::paragraph(remedy.empty() ? printable(second_answer_->reply.text, 300) : remedy, ui::font::small,
                  ui::color::muted);
  }
  const bool in_play = UrlInPlay::holds(url);
  {
    const ui::Disabled unavailable(in_play || call_ != 0);
    const std::string label = ui::tr(call_ != 0 ? "why.asking" : "why.ask");
    if (ui::button("why.ask", {ui::Icon::restart, ui::Emphasis::primary, ui::room(), label})) {
      const auto on_answer = [this, straight](const BotState& state) {
        call_ = 0;
        second_answer_ = state;
        browser::announce(ui::tr("why.now", {{"answer", describe_answer(state.answer, straight)}}));
      };
      call_ = caller_.call(url, nibbles::Requests(board()).body(seat_), settings.effective_timeout_ms(),
                           on_answer);
    }
  }
  // A replay may come from anybody, so say where the request would go.
  ui::paragraph(in_play ? ui::tr("why.in-play") : url.text(), ui::font::small, ui::color::muted);
}

void WhyPanel::draw_request() {
  ui::section(ui::tr("why.request"));
  const std::string body = nibbles::Requests(board()).body(seat_);
  const auto copy = [](const std::string& text) {
    browser::copy_to_clipboard(text);
    ui::notify(ui::Tone::info, ui::tr("why.copied"));
  };
  const float half = ui::share_of_room(2);
  if (ui::button("why.copy-json", {ui::Icon::copy, ui::Emphasis::normal, half})) copy(body);
  ImGui::SameLine();
  if (ui::button("why.copy-curl", {ui::Icon::copy, ui::Emphasis::normal, half})) {
    copy(nibbles::curl_command(url().value_or(nibbles::Url{false, "localhost", 9091, "/nextMove"}), body));
  }
  // Spaces let it wrap.
  std::string spaced;
  for (const char letter : printable(body, 600)) spaced.append(1, letter).append(letter == ',' ? " " : "");
  const ui::Card card(ui::color::background);
  ui::paragraph(spaced, ui::font::small, ui::color::muted);
}

void WhyPanel::draw_territory(const BoardFrame& frame) {
  follow_view();
  if (!show_territory_) return;
  if (!territory_) territory_ = territory_of(board(), timeline_->replay().rules.preset);
  const auto owner_at = [this](int x, int y) { return territory_->owners[board().index_of({x, y})]; };
  for (int x = 0; x < frame.columns; ++x) {
    for (int top = 0, y = 0; y < frame.rows; ++y) {
      if (y + 1 < frame.rows && owner_at(x, y + 1) == owner_at(x, top)) continue;
      if (owner_at(x, top) != nibbles::Territory::nobody) {
        ui::fill({frame.box_of(x, top).min, frame.box_of(x, y).max},
                 ui::with_alpha(timeline_->looks()[owner_at(x, top)].color, 0.2F));
      }
      top = y + 1;
    }
  }
}

void WhyPanel::draw_moves(const BoardFrame& frame) {
  if (!was_asked()) return;
  const nibbles::Snake& snake = board().snake(seat_);
  std::vector<std::pair<Direction, ui::Color>> arrows;
  if (const nibbles::Turn* const turn = next_turn(); turn != nullptr && turn->moves[seat_])
    arrows.emplace_back(*turn->moves[seat_], played_color);
  if (champion_move_) arrows.emplace_back(*champion_move_, champion_color);
  if (second_answer_ && !second_answer_->answer.fault) {
    arrows.emplace_back(second_answer_->answer.direction.value_or(snake.direction), second_color);
  }
  for (auto arrow = arrows.begin(); arrow != arrows.end(); ++arrow) {
    const auto same_way = [&](const auto& other) { return other.first == arrow->first; };
    const float lane = std::count_if(arrows.begin(), arrow, same_way) -
                       (std::count_if(arrows.begin(), arrows.end(), same_way) - 1) / 2.0F;
    draw_arrow(frame, box_of(frame, snake.head).center(), heading_of(arrow->first), arrow->second, lane);
  }
}

}  // namespace palestra::page
