#include "wasm/snakes/why_panel.hpp"

#include <algorithm>
#include <utility>

#include "core/common/text.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {
namespace {

constexpr ui::Color played_color = ui::color::text;
constexpr ui::Color champion_color = ui::color::warning;
constexpr ui::Color second_color = ui::color::accent;

std::string describe_answer(const Timeline::Answer& answer) {
  if (!answer.fault.empty()) return ui::tr("fault.", answer.fault);
  const std::string move(answer.move);
  return answer.latency_ms > 0 ? move + " (" + ui::decimal(answer.latency_ms, 1) + " ms)" : move;
}

/// A line of the legend: a dot in the arrow's colour, what it stands for, and the move.
void answer_row(ui::Color color, std::string_view key, const Timeline::Answer& answer,
                const std::string& detail = "") {
  ui::Rect row = ui::take_row(22);
  ImGui::GetWindowDrawList()->AddCircleFilled(row.cut_left(12).center(), 5, color);
  row.cut_left(ui::gap);
  ui::draw_text_in(row, ui::tr(key, {{"answer", describe_answer(answer)}}));
  if (!detail.empty()) ui::paragraph(detail, ui::font::small, ui::color::muted);
}

}  // namespace

void WhyPanel::follow(const std::shared_ptr<Timeline>& timeline) {
  if (timeline == timeline_) return;
  timeline_ = timeline;
  followed_ = {-1, -1};
  const std::vector<Timeline::Loss> losses = timeline->losses();
  seat_ = losses.empty() ? std::min<int>(seat_, timeline->players().size() - 1) : losses.back().seat;
}

void WhyPanel::explain_loss(int seat) {
  seat_ = seat;
  if (const std::optional<Timeline::Loss> own = loss()) timeline_->view(own->turn - 1);
}

void WhyPanel::follow_view() {
  const std::pair now(timeline_->turn_in_view(), seat_);
  if (std::exchange(followed_, now) == now) return;
  territory_.clear();
  champion_.reset();
  second_answer_.reset();
  caller_.cancel(std::exchange(call_, 0));
}

bool WhyPanel::was_asked() const {
  return (timeline_->looking_back() || !timeline_->over()) && timeline_->is_alive(seat_);
}

std::optional<Timeline::Loss> WhyPanel::loss() const {
  for (const Timeline::Loss& loss : timeline_->losses()) {
    if (loss.seat == seat_) return loss;
  }
  return std::nullopt;
}

const league::Entrant& WhyPanel::player() const {
  const league::Entrant* const listed =
      timeline_->player_ids.empty() ? nullptr : roster_.find(timeline_->player_ids[seat_]);
  return listed != nullptr ? *listed : timeline_->players()[seat_];
}

void WhyPanel::draw(int timeout_ms) {
  std::vector<ui::Option> snakes;
  for (const Look& look : timeline_->looks()) snakes.push_back({std::to_string(snakes.size()), look.name});
  ui::setting(ui::tr("why.snake"), 0.7F);
  ui::dropdown("why.snake", seat_, snakes);
  ui::checkbox("why.territory", show_territory_);
  const Timeline::Request request = was_asked() ? timeline_->request(seat_, player()) : Timeline::Request{};
  draw_buttons(request, timeout_ms);
  follow_view();

  // What comes by itself goes under the last control, so that it moves none.
  if (const std::optional<Timeline::Loss> own = loss()) {
    ui::paragraph(own->text, ui::font::small, ui::color::danger);
    if (const std::optional<int> shut_in = timeline_->shut_in_turn(seat_)) {
      ui::paragraph(ui::tr("why.shut-in", {{"turn", timeline_->number_of(*shut_in - 1)}}), ui::font::small,
                    ui::color::warning);
    }
  }
  if (!was_asked()) return ui::paragraph(ui::tr("why.not-asked"), ui::font::body, ui::color::muted);
  ui::section(ui::tr("why.turn", {{"turn", timeline_->number_of(timeline_->turn_in_view())}}));
  draw_answers();
  // A replay may come from anybody, so say where the request would go.
  if (request.url)
    ui::paragraph(BotsInPlay::holds(player()) ? ui::tr("why.in-play") : request.url->text(), ui::font::small,
                  ui::color::muted);
  // Spaces let it wrap.
  std::string spaced;
  for (const char letter : printable(request.body, 600))
    spaced.append(1, letter).append(letter == ',' ? " " : "");
  const ui::Card card(ui::color::background);
  ui::paragraph(spaced, ui::font::small, ui::color::muted);
}

void WhyPanel::draw_buttons(const Timeline::Request& request, int timeout_ms) {
  const auto button = [half = ui::share_of_room(2)](std::string_view key, ui::Icon icon, bool enabled) {
    const ui::Disabled disabled(!enabled);
    return ui::button(key, {icon, ui::Emphasis::normal, half});
  };
  const auto copy = [](const std::string& text) {
    browser::copy_to_clipboard(text);
    ui::notify(ui::Tone::info, ui::tr("why.copied"));
  };
  const std::optional<int> shut_in = loss() ? timeline_->shut_in_turn(seat_) : std::nullopt;
  if (button("why.to-shut-in", ui::Icon::none, shut_in.has_value())) timeline_->view(shut_in.value_or(0) - 1);
  ImGui::SameLine();
  if (button("why.to-loss", ui::Icon::none, loss().has_value())) explain_loss(seat_);
  if (button("why.copy-json", ui::Icon::copy, !request.body.empty())) copy(request.body);
  ImGui::SameLine();
  if (button("why.copy-curl", ui::Icon::copy, !request.body.empty())) {
    const league::Entrant example{
        .url = std::string("http://localhost:9091").append(roster_.game().about().protocol->usual_path())};
    copy(net::curl_command(request.url.value_or(timeline_->request(seat_, example).url.value_or(net::Url{})),
                           request.body));
  }

  const ui::Disabled unavailable(!request.url || BotsInPlay::holds(player()));
  const std::string label = ui::tr(call_ != 0 ? "why.asking" : "why.ask");
  if (!ui::button("why.ask", {call_ != 0 ? ui::Icon::stop : ui::Icon::restart, ui::Emphasis::primary,
                              ui::room(), label}) ||
      !request.url)
    return;
  if (call_ != 0) return caller_.cancel(std::exchange(call_, 0));
  call_ = caller_.ask(request.url->text(), request.body, timeout_ms,
                      [this, asked = followed_](const BotCaller::Outcome& outcome) {
                        call_ = 0;
                        if (asked != std::pair(timeline_->turn_in_view(), seat_)) return;
                        const Timeline::Answer& answer =
                            second_answer_.emplace(timeline_->judge(outcome.reply, seat_));
                        const BotState state = outcome.state.ready() && !answer.fault.empty()
                                                   ? BotState{Readiness::wrong_answer, answer.detail}
                                                   : outcome.state;
                        second_text_ = state.ready() ? printable(outcome.reply.text, 300)
                                                     : state.remedy(roster_.game(), player());
                        browser::announce(ui::tr("why.now", {{"answer", describe_answer(answer)}}));
                      });
}

void WhyPanel::draw_answers() {
  if (timeline_->looking_back()) {
    const Timeline::Answer answer = timeline_->answer(timeline_->turn_in_view(), seat_);
    answer_row(played_color, "why.answered", answer, fault_in_words(answer.detail));
    // Only when looking back: a game at full speed would keep the page searching.
    if (!champion_ && !ImGui::IsAnyItemActive()) champion_ = timeline_->champions_move(seat_);
    answer_row(champion_color, "why.champion", champion_.value_or(Timeline::Answer{"…"}));
  } else {
    ui::paragraph(ui::tr("why.not-yet"), ui::font::small, ui::color::muted);
  }
  if (second_answer_) answer_row(second_color, "why.now", *second_answer_, second_text_);
}

void WhyPanel::draw_territory(const BoardFrame& frame) {
  follow_view();
  if (!show_territory_) return;
  if (territory_.empty()) territory_ = timeline_->territory();
  const auto owner_at = [&](int x, int y) { return territory_[y * frame.columns + x]; };
  for (int x = 0; x < frame.columns; ++x) {
    for (int top = 0, y = 0; y < frame.rows; ++y) {
      if (y + 1 < frame.rows && owner_at(x, y + 1) == owner_at(x, top)) continue;
      if (owner_at(x, top) >= 0) {
        ui::fill({frame.box_of(x, top).min, frame.box_of(x, y).max},
                 ui::with_alpha(timeline_->looks()[owner_at(x, top)].color, 0.2F));
      }
      top = y + 1;
    }
  }
}

void WhyPanel::draw_moves(const BoardFrame& frame) {
  if (!was_asked()) return;
  std::vector<std::pair<Timeline::Answer, ui::Color>> arrows;
  if (timeline_->looking_back())
    arrows.emplace_back(timeline_->answer(timeline_->turn_in_view(), seat_), played_color);
  if (champion_) arrows.emplace_back(*champion_, champion_color);
  if (second_answer_) arrows.emplace_back(*second_answer_, second_color);
  for (auto arrow = arrows.begin(); arrow != arrows.end(); ++arrow) {
    if (arrow->first.move.empty()) continue;
    const auto same_way = [&](const auto& other) { return other.first.move == arrow->first.move; };
    const float lane = std::count_if(arrows.begin(), arrow, same_way) -
                       (std::count_if(arrows.begin(), arrows.end(), same_way) - 1) / 2.0F;
    draw_arrow(frame, timeline_->head_of(frame, seat_), arrow->first.heading, arrow->second, lane);
  }
}

}  // namespace palestra::page
