#include "wasm/league/candidates.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/fixtures/entries.hpp"
#include "core/fixtures/nibbles_match.hpp"
#include "wasm/darwin/library.hpp"
#include "wasm/league/scene.hpp"
#include "wasm/nibbles/roster.hpp"
#include "wasm/ui/fields.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {
namespace {

constexpr float candidate_height = 36;
constexpr std::size_t most_refusals_shown = 200;

/// Roughly, for a move on 30 x 30.
double thinking_ms(const league::Entrant& entrant) {
  const nibbles::Driver driver = nibbles::parse_driver(entrant.url);
  const auto* const builtin = std::get_if<nibbles::Builtin>(&driver);
  if (builtin == nullptr || *builtin < nibbles::Builtin::champion_easy) return 0;
  return *builtin == nibbles::Builtin::champion_easy ? 1 : *builtin == nibbles::Builtin::champion ? 10 : 100;
}

std::string roster_key_of(const nibbles::Endpoint& player) {
  return to_json(player).dump();
}

}  // namespace

Candidates::Candidates(fixtures::Game game) : game_(game) {
  if (game == fixtures::Game::nibbles) {
    offer_builtins();
    return;
  }
  for (const std::string& name : browser::asset_names("bots/")) {
    if (fixtures::is_dna_file_name(name)) add(fixtures::dna_entrant(browser::asset(name), name, {}), true);
  }
}

Candidates::Candidate& Candidates::add(league::Entrant entrant, bool stand_in) {
  Candidate candidate{.look = look_of(entrant, 0), .stand_in = stand_in};
  if (!entrant.url.empty()) {
    const nibbles::Endpoint player = fixtures::to_endpoint(entrant);
    if (player.url() != nullptr) candidate.url = *player.url();
  }
  candidate.entrant = std::move(entrant);
  const auto place = stand_in ? candidates_.end()
                              : std::find_if(candidates_.begin(), candidates_.end(),
                                             [](const auto& each) { return each.stand_in; });
  return *candidates_.insert(place, std::move(candidate));
}

void Candidates::offer_builtins() {
  for (std::size_t index = 0; index < nibbles::builtin_names.size(); ++index) {
    const league::Entrant builtin = fixtures::to_entrant({static_cast<nibbles::Builtin>(index)});
    const auto same = [&](const Candidate& each) {
      return each.entrant.url == builtin.url && each.entrant.name == builtin.name;
    };
    const auto copies = std::count_if(candidates_.begin(), candidates_.end(), same);
    if (copies > 1)
      std::erase_if(candidates_, [&](const Candidate& each) { return each.stand_in && same(each); });
    if (copies > 0) continue;
    Candidate& candidate = add(builtin, true);
    // The champions think for long, and a first league should be over at once.
    if (thinking_ms(builtin) > 0) candidate.ticked = false;
  }
}

void Candidates::follow_roster() {
  std::multiset<std::string> listed;
  for (const Roster::Entry& entry : roster().entries()) listed.insert(roster_key_of(entry.endpoint));
  std::erase_if(candidates_, [&](const Candidate& candidate) {
    return !candidate.roster_key.empty() && listed.extract(candidate.roster_key).empty();
  });
  for (const Roster::Entry& entry : roster().entries()) {
    const std::string key = roster_key_of(entry.endpoint);
    if (std::holds_alternative<nibbles::Person>(entry.endpoint.driver) || listed.extract(key).empty())
      continue;
    // A plain built-in is on the list already.
    if (entry.endpoint.url() == nullptr && entry.endpoint.name.empty()) continue;
    Candidate& candidate = add(fixtures::to_entrant(entry.endpoint), false);
    candidate.roster_key = key;
    if (candidate.url) probes_.probe(*candidate.url, nibbles::default_timeout_ms);
  }
  offer_builtins();
}

void Candidates::follow_library() {
  const std::vector<darwin_page::LibraryBot>& bots = darwin_page::library().bots();
  std::erase_if(candidates_, [&](const Candidate& candidate) {
    const darwin_page::LibraryBot* const bot = darwin_page::library().find(candidate.entrant.name);
    return !candidate.roster_key.empty() &&
           (bot == nullptr || league::dna_hash(bot->text) != candidate.roster_key);
  });
  for (const darwin_page::LibraryBot& bot : bots) {
    const std::string key = league::dna_hash(bot.text);
    const auto listed = [&](const Candidate& each) {
      return each.roster_key == key || each.entrant.dna == bot.text;
    };
    if (bot.built_in || std::any_of(candidates_.begin(), candidates_.end(), listed)) continue;
    try {
      league::Entrant entrant = fixtures::dna_entrant(bot.text, bot.name, {});
      entrant.name = bot.name;
      add(std::move(entrant), false).roster_key = key;
    } catch (const InputError&) {
      // A draft that does not load yet. The Darwin screen says why.
      continue;
    }
  }
}

void Candidates::refresh() {
  if (game_ == fixtures::Game::darwin) return follow_library();
  follow_roster();
  for (const Candidate& candidate : candidates_) {
    if (candidate.url) probes_.probe(*candidate.url, nibbles::default_timeout_ms);
  }
}

void Candidates::count_real() {
  any_bot_answers_ = std::any_of(candidates_.begin(), candidates_.end(), [this](const Candidate& candidate) {
    const BotState* const state = candidate.url ? probes_.state(*candidate.url) : nullptr;
    return state != nullptr && state->reply.outcome == nibbles::Reply::Outcome::answered;
  });
  real_count_ =
      static_cast<int>(std::count_if(candidates_.begin(), candidates_.end(),
                                     [this](const auto& each) { return !each.stand_in && is_chosen(each); }));
}

void Candidates::color_by_seeding() {
  int seed = 0;
  for (Candidate& candidate : candidates_) {
    const ui::Color color = is_chosen(candidate) ? ui::player_color(seed++) : ui::color::line;
    if (candidate.entrant.color.empty()) candidate.look.color = color;
  }
}

bool Candidates::is_chosen(const Candidate& candidate) const {
  if (candidate.ticked) return *candidate.ticked;
  if (candidate.stand_in) return real_count_ < 3;
  // With no bot running at all, this is somebody's first look and not a contest.
  return !candidate.url || any_bot_answers_;
}

std::vector<league::Entrant> Candidates::chosen() const {
  std::vector<league::Entrant> entrants;
  for (const Candidate& candidate : candidates_) {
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
  for (const Candidate& candidate : candidates_) {
    if (!is_chosen(candidate)) continue;
    if (!candidate.url) {
      total += thinking_ms(candidate.entrant);
      continue;
    }
    // The answer that was timed is a first one, with connecting and a preflight.
    const BotState* const state = probes_.state(*candidate.url);
    const bool timed = state != nullptr && state->readiness == Readiness::ready;
    total += std::max(3.0, timed ? state->reply.latency_ms / 4.0 : 0);
  }
  return total / std::max(1, chosen_count());
}

void Candidates::add_files(const std::vector<browser::File>& files) {
  refusals_.clear();
  if (game_ == fixtures::Game::nibbles) {
    for (const browser::File& file : files) roster().import_file(file);
    return follow_roster();
  }
  std::vector<league::Entrant> rivals;
  for (const Candidate& candidate : candidates_) {
    if (!candidate.stand_in) rivals.push_back(candidate.entrant);
  }
  for (const browser::File& file : files) {
    try {
      if (!file.error.empty()) throw InputError(file.error);
      rivals.push_back(fixtures::dna_entrant(file.bytes, file.name, rivals));
      std::erase_if(candidates_,
                    [&](const Candidate& each) { return each.entrant.dna == rivals.back().dna; });
      add(rivals.back(), false);
    } catch (const InputError& error) {
      refusals_.emplace_back(ui::translated(error.what()));
    }
  }
  if (!refusals_.empty()) browser::announce(ui::tr("league.left-out", {{"count", refusals_.size()}}));
}

void Candidates::seed_from(const std::vector<league::Entrant>& entrants) {
  for (Candidate& candidate : candidates_) candidate.ticked = false;
  auto next = std::ptrdiff_t{0};
  for (const league::Entrant& entrant : entrants) {
    const auto same = [&](const Candidate& each) {
      return each.entrant.name == entrant.name && each.entrant.url == entrant.url &&
             each.entrant.dna == entrant.dna;
    };
    if (std::none_of(candidates_.begin() + next, candidates_.end(), same)) add(entrant, true);
    const auto found = std::find_if(candidates_.begin() + next, candidates_.end(), same);
    found->ticked = true;
    found->stand_in = false;
    std::rotate(candidates_.begin() + next++, found, found + 1);
  }
}

Candidates::Pick Candidates::draw(ui::Rect area) {
  // Both lists are read from storage after the page has started.
  const bool snakes = game_ == fixtures::Game::nibbles;
  const std::size_t size = snakes ? roster().entries().size() : darwin_page::library().bots().size();
  if (std::exchange(roster_size_, size) != size) snakes ? follow_roster() : follow_library();
  count_real();
  color_by_seeding();
  Pick pick = Pick::none;
  {
    const ui::Pane pane("adders", area.cut_bottom(54), {ui::padding, ui::gap});
    pick = draw_adders();
  }
  {
    const ui::Pane pane("choice", area.cut_top(ui::control_height + 4), {ui::padding, 0});
    ui::Rect head = ui::take_row(ui::control_height);
    for (const std::string_view key : {"league.shuffle", "league.none", "league.all"}) {
      ui::place_at(head.cut_right(ui::button_width(key)).min);
      if (!ui::button(key, {.emphasis = ui::Emphasis::quiet})) continue;
      for (Candidate& candidate : candidates_) {
        candidate.ticked = key == "league.shuffle" ? is_chosen(candidate) : key == "league.all";
      }
      if (key == "league.shuffle") Random(browser::draw_seed()).shuffle(candidates_);
    }
    ui::draw_text_in(head, ui::tr("league.entrants-chosen", {{"count", chosen_count()}}),
                     ui::font::small_bold, ui::color::muted);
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
  draw_rows(static_cast<int>(candidates_.size()), candidate_height,
            [this](int index) { draw_candidate(index); });
  return pick;
}

void Candidates::draw_candidate(int index) {
  Candidate& candidate = candidates_[index];
  const ui::Scope scope(candidate.entrant.name);
  ImGui::PushID(index);
  const ui::Rect whole = ui::take_row(candidate_height);
  ui::Rect line = whole;
  if (index % 2 == 0) ui::fill(line, ui::with_alpha(ui::color::text, 0.035F), 5);
  line.cut_left(ui::gap);
  ui::place_at(line.cut_left(32).min + ImVec2(0, 1));
  bool chosen = is_chosen(candidate);
  if (ui::bare_checkbox("enter", candidate.entrant.name, chosen)) {
    // From the host's first choice on, no other tick moves by itself.
    for (Candidate& each : candidates_)
      each.ticked = each.stand_in ? std::optional(is_chosen(each)) : each.ticked;
    candidate.ticked = chosen;
  }
  const ui::Rect raiser = line.cut_right(34);
  ui::Rect detail = line.cut_right(line.width() * 0.5F);
  if (const BotState* const state = candidate.url ? probes_.state(*candidate.url) : nullptr) {
    ui::draw_text_in(detail.cut_right(ui::text_width(state->summary(), ui::font::small_bold) + ui::gap),
                     state->summary(), ui::font::small_bold,
                     state->readiness == Readiness::ready ? ui::color::accent : ui::color::warning,
                     ui::Align::right);
  }
  const league::Entrant& entrant = candidate.entrant;
  ui::draw_text_in(detail,
                   candidate.url                                ? candidate.url->authority()
                   : candidate.stand_in || entrant.file.empty() ? ui::tr("league.built-in")
                                                                : entrant.file,
                   ui::font::small, ui::color::muted, ui::Align::right);
  draw_entrant(line, candidate.look, ui::font::body, chosen ? ui::color::text : ui::color::muted);
  if (index > 0) {
    ui::place_at(raiser.min + ImVec2(4, 4));
    if (ui::icon_button("league.seed-higher", ui::Icon::up, ui::Emphasis::quiet, 28))
      std::swap(candidate, candidates_[index - 1]);
  }
  ui::place_at({whole.min.x, whole.max.y});
  ImGui::Dummy({0, 0});
  ImGui::PopID();
}

Candidates::Pick Candidates::draw_adders() {
  const ui::ButtonStyle upload{ui::Icon::upload};
  if (game_ == fixtures::Game::darwin) {
    const bool files = ui::button("league.add-dna", upload);
    ImGui::SameLine();
    return ui::button("league.add-folder", upload) ? Pick::folder : files ? Pick::files : Pick::none;
  }
  const float width = ui::room() - ui::button_width("league.add") -
                      ui::button_width("league.add-endpoints", upload) - 2 * ui::gap;
  const bool entered =
      ui::text_field("league.player", new_player_, {ui::tr("league.player-hint"), width}).entered;
  ImGui::SameLine();
  if ((ui::button("league.add") || entered) && !trim(new_player_).empty()) {
    try {
      const nibbles::Endpoint player{nibbles::parse_driver(new_player_)};
      if (player.url() != nullptr) {
        roster().add(player);
        follow_roster();
      } else {
        add(fixtures::to_entrant(player), false);
        offer_builtins();
      }
      new_player_.clear();
    } catch (const InputError& error) {
      ui::notify(ui::Tone::error, ui::translated(error.what()));
    }
  }
  ImGui::SameLine();
  return ui::button("league.add-endpoints", upload) ? Pick::files : Pick::none;
}

}  // namespace palestra::page
