#include "wasm/league/candidates.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/games/entrants.hpp"
#include "wasm/players/roster.hpp"
#include "wasm/ui/fields.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/rows.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {
namespace {

constexpr std::size_t most_refusals_shown = 200;

bool is_bot(const league::Entrant& entrant) {
  return !entrant.url.empty() && !entrant.url.starts_with(net::builtin_prefix);
}

bool is_same(const league::Entrant& a, const league::Entrant& b) {
  return a.name == b.name && a.url == b.url && a.dna == b.dna;
}

}  // namespace

void Candidates::add(league::Entrant entrant) {
  added_.push_back({browser::new_id(), std::move(entrant)});
}

void Candidates::rebuild() {
  revision_ = game_.offers_revision();
  std::vector<Offer> offers = game_.offers();
  const auto stand_ins =
      std::stable_partition(offers.begin(), offers.end(), [](const Offer& offer) { return !offer.stand_in; });
  offers.insert(stand_ins, added_.begin(), added_.end());

  candidates_.clear();
  std::set<std::string> listed;
  for (const Offer& offer : offers) {
    // A server or a built-in may be entered twice, but DNA may not.
    const league::Entrant& entrant = offer.entrant;
    const bool is_new =
        listed.insert(entrant.dna.empty() ? entrant.url + " " + entrant.name : entrant.dna).second;
    if (!is_new && (offer.stand_in || !entrant.dna.empty())) continue;
    candidates_.push_back(offer);
  }
  std::map<std::string_view, int> places;
  for (const std::string& id : order_)
    places.emplace(id, static_cast<int>(places.size()) - std::ssize(order_));
  std::stable_sort(candidates_.begin(), candidates_.end(), [&](const auto& a, const auto& b) {
    const auto place_of = [&](const Offer& each) { return places.contains(each.id) ? places[each.id] : 0; };
    return place_of(a) < place_of(b);
  });
  std::vector<league::Entrant> entrants;
  entrants.reserve(candidates_.size());
  for (const Offer& candidate : candidates_) entrants.push_back(candidate.entrant);
  looks_ = Looks(entrants);
  relayed_.set(game_.game(), entrants);
  for (const league::Entrant& entrant : entrants) {
    if (probes_.state(entrant) == nullptr) probes_.probe(entrant, rules_);
  }
}

void Candidates::store_added() {
  Json list = Json::array();
  for (const Offer& offer : added_) list.push(league::to_json(offer.entrant).set("offer", offer.id));
  storing_ = browser::call_later(
      "league:put-additions", game_.name(),
      [this](const browser::Message& stored) {
        if (stored.error().empty()) added_stamp_ = browser::new_id();
      },
      list.dump());
  rebuild();
}

Json Candidates::to_json() const {
  Json ticks = Json::object();
  for (const auto& [id, ticked] : ticks_) ticks.set_new(id, ticked);
  return Json::object(
      {{"ticks", std::move(ticks)}, {"order", Json::array_of(order_)}, {"added", added_stamp_}});
}

void Candidates::restore(JsonView json) {
  ticks_.clear();
  for (const auto& [id, ticked] : json["ticks"].members()) ticks_.emplace(id, ticked.boolean());
  order_.clear();
  for (const JsonView id : json["order"].items()) order_.push_back(id.text());
  revision_ = -1;
  if (std::exchange(added_stamp_, json["added"].text()) == json["added"].text()) return;
  storing_ =
      browser::call_later("league:get-additions", game_.name(), [this](const browser::Message& stored) {
        added_.clear();
        const Json list =
            Json::parse(stored.bytes.empty() ? "[]" : stored.bytes, "palestra-league-additions");
        for (const JsonView each : list.view().items())
          added_.push_back({each["offer"].text(), league::read_entrant(each)});
        revision_ = -1;
      });
}

std::function<void()> Candidates::clear() {
  const auto undo = [this, added = std::exchange(added_, {}), ticks = std::exchange(ticks_, {}),
                     order = std::exchange(order_, {})] {
    added_.insert(added_.begin(), added.begin(), added.end());
    ticks_ = ticks;
    order_ = order;
    store_added();
  };
  store_added();
  return undo;
}

void Candidates::keep_order() {
  order_.clear();
  for (const Offer& candidate : candidates_) order_.push_back(candidate.id);
  rebuild();
}

void Candidates::refresh(const Json& rules) {
  rules_ = rules;
  rebuild();
  for (const Offer& candidate : candidates_) probes_.probe(candidate.entrant, rules_);
}

void Candidates::count_real() {
  any_bot_answers_ = std::any_of(candidates_.begin(), candidates_.end(), [this](const Offer& candidate) {
    const BotState* const state = probes_.state(candidate.entrant);
    return state != nullptr && (state->is_up() || state->readiness == Readiness::no_bot);
  });
  real_count_ =
      static_cast<int>(std::count_if(candidates_.begin(), candidates_.end(),
                                     [this](const auto& each) { return !each.stand_in && is_chosen(each); }));
}

bool Candidates::is_chosen(const Offer& candidate) const {
  if (const auto tick = ticks_.find(candidate.id); tick != ticks_.end()) return tick->second;
  // The champions think for long, and a first league should be over at once.
  if (candidate.stand_in) return real_count_ < 3 && game_.thinking_ms(candidate.entrant) == 0;
  // With no bot running at all, this is somebody's first look and not a contest.
  return !is_bot(candidate.entrant) || any_bot_answers_;
}

std::vector<league::Entrant> Candidates::chosen() const {
  std::vector<league::Entrant> entrants;
  for (const Offer& candidate : candidates_) {
    if (is_chosen(candidate)) entrants.push_back(candidate.entrant);
  }
  return entrants;
}

int Candidates::chosen_count() const {
  return static_cast<int>(std::count_if(candidates_.begin(), candidates_.end(),
                                        [this](const auto& each) { return is_chosen(each); }));
}

double Candidates::move_ms() const {
  double total = 0;
  for (const Offer& candidate : candidates_) {
    if (!is_chosen(candidate)) continue;
    // The answer that was timed is a first one, with connecting and a preflight.
    total += is_bot(candidate.entrant) ? std::max(3.0, probes_.latency_ms(candidate.entrant) / 4.0)
                                       : game_.thinking_ms(candidate.entrant);
  }
  return total / std::max(1, chosen_count());
}

void Candidates::add_files(const std::vector<browser::File>& files) {
  refusals_.clear();
  std::vector<league::Entrant> rivals;
  for (const Offer& candidate : candidates_) {
    if (!candidate.stand_in) rivals.push_back(candidate.entrant);
  }
  std::set<std::string> in_this_lot;
  for (const browser::File& file : files) {
    if (game_.roster() != nullptr) {
      game_.roster()->import_file(file);
      continue;
    }
    try {
      if (!file.error.empty()) throw InputError(file.error);
      league::Entrant entrant = game_.game().read_entrants(file.bytes, file.name).front();
      // A file that comes again, changed, takes its own place.
      const auto earlier = std::find_if(added_.begin(), added_.end(), [&](const Offer& each) {
        return each.entrant.file == entrant.file && each.entrant.name == entrant.name &&
               !in_this_lot.contains(each.id);
      });
      if (earlier != added_.end() && earlier->entrant.dna == entrant.dna) continue;
      games::refuse_twin(entrant, rivals);
      rivals.push_back(entrant);
      if (earlier == added_.end()) {
        add(std::move(entrant));
        in_this_lot.insert(added_.back().id);
      } else {
        earlier->entrant = std::move(entrant);
        in_this_lot.insert(earlier->id);
      }
    } catch (const InputError& error) {
      refusals_.emplace_back(ui::tr(error));
    }
  }
  if (!refusals_.empty()) browser::announce(ui::tr("league.left-out", {{"count", refusals_.size()}}));
  game_.roster() == nullptr ? store_added() : rebuild();
}

void Candidates::seed_from(const std::vector<league::Entrant>& entrants) {
  rebuild();
  order_.clear();
  for (const Offer& candidate : candidates_) ticks_[candidate.id] = false;
  for (const league::Entrant& entrant : entrants) {
    const auto found = std::find_if(candidates_.begin(), candidates_.end(), [&](const Offer& each) {
      return is_same(each.entrant, entrant) && !ticks_[each.id];
    });
    if (found == candidates_.end()) add(entrant);
    ticks_[order_.emplace_back(found == candidates_.end() ? added_.back().id : found->id)] = true;
  }
  store_added();
}

Candidates::Pick Candidates::draw(ui::Rect area) {
  if (revision_ != game_.offers_revision()) rebuild();
  count_real();

  Pick pick = Pick::none;
  {
    const ui::Pane pane("adders",
                        area.cut_bottom((ui::control_height + ui::gap) * (area.is_narrow() ? 2 : 1) + 12),
                        {ui::padding, ui::gap});
    pick = draw_adders();
  }
  {
    const ui::Pane pane("choice", area.cut_top(ui::control_height + (area.is_narrow() ? 32 : 4)),
                        {ui::padding, 0});
    const std::string count = ui::tr("league.entrants-chosen", {{"count", chosen_count()}});
    if (area.is_narrow()) ui::label(count, ui::font::small_bold, ui::color::muted);
    ui::Rect head = ui::take_row(ui::control_height);
    for (const std::string_view key : {"league.shuffle", "league.none", "league.all"}) {
      ui::place_at(head.cut_right(ui::button_width(key)).min);
      if (!ui::button(key, {.emphasis = ui::Emphasis::quiet})) continue;
      for (const Offer& candidate : candidates_) {
        ticks_[candidate.id] = key == "league.shuffle" ? is_chosen(candidate) : key == "league.all";
      }
      if (key == "league.shuffle") {
        Random(browser::draw_seed()).shuffle(candidates_);
        keep_order();
      }
    }
    if (!area.is_narrow()) ui::draw_text_in(head, count, ui::font::small_bold, ui::color::muted);
  }
  const ui::Pane pane("candidates", area, {ui::padding, 0});
  if (!refusals_.empty()) {
    const ui::Card card;
    ui::label(ui::tr("league.left-out", {{"count", refusals_.size()}}), ui::font::bold, ui::color::warning);
    for (std::size_t index = 0; index < std::min(refusals_.size(), most_refusals_shown); ++index) {
      ui::paragraph(refusals_[index], ui::font::small, ui::color::muted);
    }
    if (ui::button("control.close")) refusals_.clear();
  }
  ui::draw_rows(static_cast<int>(candidates_.size()), ui::target(36),
                [this](int index) { draw_candidate(index); });
  return pick;
}

void Candidates::draw_candidate(int index) {
  const Offer& candidate = candidates_[index];
  const ui::Scope scope(candidate.entrant.name);
  const ui::Group group(ui::Role::group, candidate.entrant.name);
  ImGui::PushID(candidate.id.c_str());
  const ui::Rect whole = ui::take_row(ui::target(36));
  ui::Rect line = whole;
  if (index % 2 == 0) ui::fill(line, ui::with_alpha(ui::color::text, 0.035F), 5);
  if (!ui::display().touch_sized) line.cut_left(ui::gap);
  ui::place_at(line.cut_left(ui::target(32)).min + ImVec2(0, (whole.height() - ui::control_height) / 2));
  bool chosen = is_chosen(candidate);
  if (ui::bare_checkbox("enter", candidate.entrant.name, chosen)) {
    // From the host's first choice on, no other tick moves by itself.
    for (const Offer& each : candidates_) {
      if (each.stand_in) ticks_[each.id] = is_chosen(each);
    }
    ticks_[candidate.id] = chosen;
  }
  const ui::Rect raiser = line.cut_right(ui::target(34));
  ui::Rect detail = line.cut_right(line.width() * (whole.is_narrow() ? 0.36F : 0.5F));
  if (const BotState* const state = probes_.state(candidate.entrant)) {
    ui::tip_over(detail, state->remedy(game_.game(), candidate.entrant));
    const float needed = ui::text_width(state->summary(), ui::font::small_bold) + ui::gap;
    ui::draw_text_in(detail.cut_right(whole.is_narrow() ? detail.width() : needed), state->summary(),
                     ui::font::small_bold, state->color(), ui::Align::right);
  }
  const league::Entrant& entrant = candidate.entrant;
  if (detail.width() > 0)
    ui::draw_text_in(detail,
                     is_bot(entrant)
                         ? entrant.url.substr(entrant.url.find_first_not_of('/', entrant.url.find(':') + 1))
                     : candidate.stand_in || entrant.file.empty() ? ui::tr("league.built-in")
                                                                  : entrant.file,
                     ui::font::small, ui::color::muted, ui::Align::right);
  Look look = looks_[index];
  if (!chosen) look.color = ui::color::line;
  draw_entrant(line, look, ui::font::body, chosen ? ui::color::text : ui::color::muted);
  if (index > 0) {
    ui::place_at(raiser.center() - ImVec2(ui::target(28), ui::target(28)) / 2);
    if (ui::icon_button("league.seed-higher", ui::Icon::up, ui::Emphasis::quiet, 28)) {
      std::swap(candidates_[index], candidates_[index - 1]);
      keep_order();
    }
  }
  ui::place_at({whole.min.x, whole.max.y});
  ImGui::Dummy({0, 0});
  ImGui::PopID();
}

Candidates::Pick Candidates::draw_adders() {
  const ui::ButtonStyle upload{ui::Icon::upload};
  if (game_.roster() == nullptr) {
    const bool files = ui::button("league.add-dna", upload);
    ui::beside(ui::button_width("league.add-folder", upload));
    return ui::button("league.add-folder", upload) ? Pick::folder : files ? Pick::files : Pick::none;
  }
  const float upload_width = ui::button_width("league.add-endpoints", upload);
  const float width =
      ui::room() - ui::button_width("league.add") - ui::gap - (ui::room() < 520 ? 0 : upload_width + ui::gap);
  const bool entered =
      ui::text_field("league.player", new_player_, {ui::tr("league.player-hint"), width}).entered;
  ImGui::SameLine();
  if ((ui::button("league.add") || entered) && !trim(new_player_).empty()) {
    try {
      league::Entrant player = game_.game().read_entrant(new_player_);
      if (is_bot(player)) {
        game_.roster()->add({player.url});
      } else {
        add(std::move(player));
        store_added();
      }
      new_player_.clear();
    } catch (const InputError& error) {
      ui::notify(ui::Tone::error, ui::tr(error));
    }
  }
  ui::beside(upload_width - 1);
  return ui::button("league.add-endpoints", upload) ? Pick::files : Pick::none;
}

}  // namespace palestra::page
