#include "wasm/pads/arena.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "wasm/ui/controls.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/strings.hpp"
#include "wasm/ui/touch.hpp"

namespace palestra::page::pads_ui {
namespace {

constexpr ui::Color led_white = ui::rgb(0xfff4dc);

std::string letter_of(pads::Pad pad) {
  return {"QEZC"[pads::index_of(pad)]};
}

std::string place_of(pads::Pad pad) {
  return ui::tr("pads.place.", pads::name_of(pad));
}

std::string whole_seconds(pads::Countdown countdown) {
  return std::to_string((countdown.left + 999) / 1000);
}

void draw_big_figure(ui::Rect box, const std::string& name, const std::string& value, ui::Color color) {
  ui::note_text_at(box, name + ": " + value);
  const ui::Group unheard(ui::Role::hidden);
  if (box.height() < 80) {
    ui::draw_text_in(box.cut_right(56), value, ui::font::title, color);
    box.cut_right(ui::gap);
    return ui::draw_text_in(box, name, ui::font::bold, ui::color::muted, ui::Align::right);
  }
  const float size = std::min(120.0F, std::floor(box.width() * 0.62F));
  box.cut_top(box.height() / 2 - size * 0.6F - 30);
  ui::draw_text_in(box.cut_top(30), name, ui::font::heading, ui::color::muted, ui::Align::center);
  ui::draw_text_in(box.cut_top(size * 1.2F), value,
                   ui::fitting_font(value, {size, true}, box.width() - ui::padding), color,
                   ui::Align::center);
}

void draw_time_bar(ui::Rect bar, pads::Countdown countdown, ui::Color color) {
  ui::fill(bar, ui::color::control, bar.height() / 2);
  const float share = static_cast<float>(countdown.left) / static_cast<float>(countdown.total);
  ui::fill(bar.cut_left(bar.width() * share), color, bar.height() / 2);
}

void draw_figures(const pads::Tally& tally, ui::Rect row) {
  const auto last = tally.reactions().empty() ? std::nullopt : std::optional(tally.reactions().back());
  const std::pair<const char*, std::string> figures[] = {{"pads.streak", std::to_string(tally.streak())},
                                                         {"pads.last", seconds_text(last)},
                                                         {"pads.best", seconds_text(tally.best_reaction())},
                                                         {"pads.mean", seconds_text(tally.mean_reaction())}};
  const float width = (row.width() - 3 * ui::gap) / 4;
  for (const auto& figure : figures) {
    ui::Rect box = row.cut_left(width);
    row.cut_left(ui::gap);
    ui::fill(box, ui::color::panel, ui::corner_radius);
    ui::note_text_at(box, ui::tr(figure.first) + ": " + figure.second);
    const ui::Group unheard(ui::Role::hidden);
    const bool small = width < 120;
    box = box.inset(small ? 4 : ui::gap);
    ui::draw_text_in(box.cut_top(18), ui::tr(figure.first), ui::font::bold, ui::color::muted,
                     ui::Align::center);
    ui::draw_text_in(box, figure.second, small ? ui::font::bold : ui::font::title, ui::color::text,
                     ui::Align::center);
  }
}

/// A ring of LEDs just inside the pad's edge.
void draw_strip(ui::Rect box, ui::Color surface, float brightness) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const float unit = box.width() / 100;
  const ui::Rect ring = box.inset(8 * unit);
  ui::fill(box.inset(3 * unit), ui::mix(surface, led_white, 0.24F * brightness), 5.5F * unit);
  ui::fill(box.inset(13 * unit), surface, 2 * unit);
  const ui::Color led = ui::mix(ui::color::line, led_white, brightness);
  constexpr int leds_per_side = 10;
  for (int index = 0; index < leds_per_side; ++index) {
    const float along = ring.width() * static_cast<float>(index) / leds_per_side;
    for (const ImVec2 at : {ImVec2(ring.min.x + along, ring.min.y), ImVec2(ring.max.x, ring.min.y + along),
                            ImVec2(ring.max.x - along, ring.max.y), ImVec2(ring.min.x, ring.max.y - along)}) {
      list.AddCircleFilled(at, 2.3F * unit, led, 12);
    }
  }
}

std::string result_line(const Session& session) {
  const pads::Tally& tally = session.game().tally();
  const std::string line = ui::tr("pads.result", {{"hits", tally.hits()}, {"misses", tally.misses()}});
  const std::optional<int> place = session.last_place();
  return place ? line + " " + ui::tr("pads.result-place", {{"place", *place + 1}}) : line;
}

}  // namespace

std::string seconds_text(std::optional<pads::Milliseconds> time) {
  if (!time) return "-";
  return ui::decimal(static_cast<double>(*time) / 1000, *time < 10'000 ? 3 : 1) + " s";
}

Headline headline_of(const Session& session) {
  if (const auto& test = session.wiring_test()) {
    return {ui::tr("pads.test-title", {{"pad", letter_of(test->lit)}}),
            ui::tr("pads.test-hint", {{"place", place_of(test->lit)}})};
  }
  const pads::Game& game = session.game();
  const pads::Tally& tally = game.tally();
  switch (game.phase()) {
    case pads::Phase::standby: break;
    case pads::Phase::waiting: {
      const pads::Pad target = game.target().value_or(pads::Pad::q);
      return {ui::tr("pads.waiting", {{"pad", letter_of(target)}}), place_of(target)};
    }
    case pads::Phase::correct:
      return {ui::tr("pads.correct"), seconds_text(tally.reactions().back()), ui::color::accent};
    case pads::Phase::wrong:
      return {ui::tr(game.was_too_slow() ? "pads.too-slow" : "pads.wrong"), ui::tr("pads.wrong-hint"),
              ui::color::warning};
    case pads::Phase::finished: return {ui::tr("pads.finished"), result_line(session), ui::color::accent};
  }
  const std::string rules = ui::tr("pads.rules.", pads::mode_names[static_cast<int>(game.settings().mode)]);
  return {ui::tr("pads.standby"), tally.hits() > 0 ? result_line(session) : rules};
}

void Arena::draw(Session& session, ui::Rect area) {
  const pads::Game& game = session.game();
  const Headline headline = headline_of(session);
  // A phone that lies sideways has the pads on the left, and one that stands has the score over them.
  const bool low = area.height() < 340 && !area.is_narrow();
  const bool small = low || area.is_narrow();
  const ui::Rect left = area.cut_left(low ? area.height() : 0);
  if (low) area.cut_left(ui::padding);
  const float title_size = small ? 30 : std::floor(std::clamp(area.height() * 0.09F, 36.0F, 68.0F));
  ui::draw_text_in(area.cut_top(title_size * 1.25F), headline.title,
                   ui::fitting_font(headline.title, {title_size, true}, area.width()), headline.color,
                   ui::Align::center);
  ui::draw_text_in(area.cut_top(small ? 40 : 28), headline.hint,
                   small ? ui::font::bold : ui::fitting_font(headline.hint, ui::font::heading, area.width()),
                   ui::color::muted, ui::Align::center);
  draw_figures(game.tally(), area.cut_bottom(small ? 48 : 72));
  area.cut_bottom(small ? ui::gap : ui::padding);
  area.cut_top(small ? 2 : ui::gap);
  ui::Rect bar = area.cut_top(10);
  area.cut_top(small ? 2 : 12);

  ui::Rect clock = area.cut_top(small ? 42 : 0);
  ui::Rect score = clock.cut_left(clock.width() / 2);
  if (low) area = left;
  const float side = std::floor(std::min(area.height(), area.width() * (small ? 1 : 0.6F)));
  if (!small) {
    const float margin = std::floor((area.width() - side) / 2);
    bar.cut_left(margin);
    bar.cut_right(margin);
    score = area.cut_left(margin);
    clock = area.cut_right(margin);
  }
  const std::optional<pads::Countdown> phase_time = game.phase_countdown();
  if (phase_time && !ui::display().reduced_motion) draw_time_bar(bar, *phase_time, headline.color);
  draw_big_figure(score, ui::tr("pads.score"), std::to_string(game.tally().hits()), ui::color::accent);
  if (const auto game_time = game.game_countdown()) {
    draw_big_figure(clock, ui::tr("pads.time-left"), whole_seconds(*game_time),
                    game_time->left <= 10'000 ? ui::color::warning : ui::color::text);
  } else if (phase_time) {
    draw_big_figure(clock, ui::tr("pads.next-in"), whole_seconds(*phase_time), ui::color::text);
  } else {
    draw_big_figure(clock, ui::tr("pads.misses"), std::to_string(game.tally().misses()), ui::color::muted);
  }

  const float pad_side = std::floor((side - ui::padding) / 2);
  const ImVec2 origin = area.center() - ImVec2(side, side) / 2;
  for (const pads::Pad pad : pads::all_pads) {
    const int column = pads::index_of(pad) % 2;
    const int row = pads::index_of(pad) / 2;
    const ImVec2 corner = origin + ImVec2(column, row) * (pad_side + ui::padding);
    draw_pad(session, pad, {corner, corner + ImVec2(pad_side, pad_side)});
  }
}

void Arena::draw_pad(Session& session, pads::Pad pad, ui::Rect box) {
  ui::place_at(box.min);
  const std::string letter = letter_of(pad);
  const ui::Hit hit =
      ui::hit_area("pad/" + std::string(pads::name_of(pad)), box.size(), letter + ", " + place_of(pad));
  // A foot counts when it lands, not when it lifts as a click would.
  const bool down = ui::touch_area(ImGui::GetItemID(), box, ui::Takes::touches).touched || hit.held;
  if (std::exchange(pointer_down_[pads::index_of(pad)], down) != down) session.on_pad({pad, down});

  const bool lit = session.wiring_test() ? session.wiring_test()->lit == pad : session.game().target() == pad;
  if (lit) ui::note_description(ui::tr("pads.lit"));
  // A duty is an amount of light, and a screen's values are not. With reduced motion nothing blinks or fades.
  const float brightness = ui::display().reduced_motion ? (lit ? 1.0F : 0.0F) : std::sqrt(session.duty(pad));
  const bool held = session.is_held(pad);
  const float radius = box.width() * 0.08F;
  if (held) ui::fill(box, ui::color::accent, radius);
  const ui::Color surface =
      ui::mix(hit.hovered ? ui::color::control : ui::color::card, led_white, 0.16F * brightness);
  ui::fill(held ? box.inset(4) : box, surface, held ? radius - 3 : radius);
  draw_strip(box, surface, brightness);

  // The target's letter stays lit through the dark half of its blink.
  const float emphasis = session.game().target() == pad ? 1 : brightness;
  const ui::Color ink = held ? ui::color::accent : ui::mix(ui::color::muted, led_white, emphasis);
  ui::draw_text_in(box, letter, {std::floor(box.width() * 0.42F), true}, ink, ui::Align::center);
  if (const auto& test = session.wiring_test()) {
    ui::draw_text_in(box.inset(box.width() * 0.13F).cut_bottom(22),
                     ui::tr("pads.test-presses", {{"count", test->presses[pads::index_of(pad)]}}),
                     ui::font::bold, ui::color::text, ui::Align::center);
  }
}

}  // namespace palestra::page::pads_ui
