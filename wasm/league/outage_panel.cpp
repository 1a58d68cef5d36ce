#include "wasm/league/outage_panel.hpp"

#include "core/common/text.hpp"
#include "core/games/entrants.hpp"
#include "wasm/league/exports.hpp"
#include "wasm/league/league_view.hpp"
#include "wasm/ui/fields.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {
namespace {

constexpr std::size_t most_outages_shown = 12;

/// The name of another entrant that has that address; empty if none has.
std::string entrant_at(const league::League& league, const std::string& typed, int except) {
  try {
    const std::string identity = net::parse_url(typed).identity();
    for (int entrant = 0; entrant < std::ssize(league.entrants()); ++entrant) {
      if (entrant == except || league.draw().is_withdrawn(entrant)) continue;
      const std::optional<net::Url> url = games::url_of(league.entrants()[entrant]);
      if (url && url->identity() == identity) return league.entrants()[entrant].name;
    }
    return "";
  } catch (const InputError&) {
    return "";
  }
}

}  // namespace

bool OutagePanel::has_news(const LeagueRunner& runner) {
  return !runner.down().empty() || runner.stored().storage() != StoredLeague::Storage::saving ||
         !runner.running();
}

void OutagePanel::draw(LeagueRunner& runner) {
  StoredLeague& stored = runner.stored();
  if (stored.storage() == StoredLeague::Storage::elsewhere)
    ui::callout(ui::Tone::warning, ui::tr("league.elsewhere"));
  if (stored.storage() == StoredLeague::Storage::failed) {
    ui::callout(ui::Tone::error, ui::tr("league.not-saved", {{"why", stored.storage_error()}}));
    if (ui::button("league.rescue", {.icon = ui::Icon::download, .width = ui::share_of_room(2)}))
      export_journal(runner);
    ImGui::SameLine();
    if (ui::button("league.save-again", {.width = ui::room()})) stored.save_again();
  }
  if (runner.league().finished()) return;
  if (runner.cut_off()) {
    ui::callout(ui::Tone::error, ui::tr("league.cut-off"));
  } else if (runner.awaits_host()) {
    ui::callout(ui::Tone::warning, ui::tr("league.choose-first"));
  }
  // A choice changes the list.
  const std::vector<int> down = runner.down();
  if (down.size() > 1 && !runner.cut_off()) {
    ui::setting(ui::tr("league.all-down", {{"count", down.size()}}), 0.66F);
    if (int chosen = -1; ui::segmented("league.all-down", chosen,
                                       ui::options_from("league.on-down.", league::on_down_names))) {
      for (const int entrant : down) runner.choose(entrant, static_cast<league::OnDown>(chosen));
    }
  }
  for (std::size_t index = 0; index < std::min(down.size(), most_outages_shown); ++index) {
    draw_down_entrant(runner, down[index]);
  }
}

void OutagePanel::draw_down_entrant(LeagueRunner& runner, int entrant) {
  const ui::Scope scope("down-" + std::to_string(entrant));
  const ui::Card card(runner.look(entrant).name);
  const BotState trouble = runner.trouble_of(entrant);
  ui::Rect top = ui::take_row(24);
  ui::draw_text_in(top.cut_right(ui::text_width(trouble.summary(), ui::font::small_bold) + ui::gap),
                   trouble.summary(), ui::font::small_bold, ui::color::warning, ui::Align::right);
  draw_entrant(top, runner.look(entrant), ui::font::bold);
  if (runner.down().front() == entrant) {
    ui::paragraph(trouble.remedy(runner.stored().game().game(), runner.league().entrants()[entrant]),
                  ui::font::small, ui::color::muted);
  }
  if (!runner.cut_off()) {
    const std::optional<league::OnDown> choice = runner.choice_for(entrant);
    int chosen = choice ? static_cast<int>(*choice) : runner.awaits_host() ? -1 : 0;
    if (ui::segmented("league.on-down", chosen, ui::options_from("league.on-down.", league::on_down_names))) {
      runner.choose(entrant, static_cast<league::OnDown>(chosen));
    }
  }
  draw_url_field(runner, entrant);
}

void OutagePanel::draw_url_field(LeagueRunner& runner, int entrant) {
  const std::string& url = runner.league().entrants()[entrant].url;
  UrlDraft& typed = url_drafts_[entrant];
  if (typed.replaces != url) typed = {url, url};
  std::string& draft = typed.text;
  const float width = ui::room() - ui::button_width("league.move") - ui::gap;
  const bool entered = ui::text_field("league.new-url", draft, {url, width}).entered;
  ImGui::SameLine();
  const bool is_new = !trim(draft).empty() && draft != url;
  const std::string sharer = is_new ? entrant_at(runner.league(), draft, entrant) : "";
  bool pressed = false;
  {
    const ui::Disabled unchanged(!is_new);
    pressed = ui::button("league.move");
  }
  if (!sharer.empty())
    ui::paragraph(ui::tr("league.url-taken", {{"name", sharer}}), ui::font::small, ui::color::warning);
  // After the warning it takes the button, which is pressed on purpose.
  if (is_new && (pressed || (entered && sharer.empty()))) {
    runner.act([entrant, text = draft](const league::League& league) {
      return games::new_url_line(league, entrant, text);
    });
  }
}

}  // namespace palestra::page
