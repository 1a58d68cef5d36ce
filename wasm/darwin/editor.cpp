#include "wasm/darwin/editor.hpp"

#include <algorithm>

#include "core/common/error.hpp"
#include "core/darwin/dna/sysvars.hpp"
#include "core/darwin/lint.hpp"
#include "wasm/darwin/library.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/fields.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/strings.hpp"
#include "wasm/ui/text.hpp"

namespace palestra::page::darwin_page {
namespace {

/// Half a word is not worth a warning.
constexpr double typing_pause_ms = 250;

/// The language, for colouring, completion and help.
Json vocabulary() {
  Json entries = Json::array();
  for (const darwin::Sysvar& sysvar : darwin::sysvars()) {
    entries.push(Json::object({{"name", "." + std::string(sysvar.name)},
                               {"kind", "variable"},
                               {"help", sysvar.help},
                               {"address", sysvar.address}}));
  }
  for (const darwin::Word& word : darwin::words()) {
    const bool flow = word.charge == darwin::Charge::flow;
    const bool charged = word.charge >= darwin::Charge::comparison;
    for (const std::string_view name : {word.name, word.alias}) {
      if (!name.empty())
        entries.push(Json::object({{"name", name},
                                   {"kind", flow      ? "flow"
                                            : charged ? "charged"
                                                      : "word"},
                                   {"help", word.help}}));
    }
  }
  return entries;
}

}  // namespace

Editor::Editor(MatchForm& form) : form_(form) {
  changes_ = browser::listen("editor:change",
                             [this](const browser::Message& text) { take_text(text.data().text()); });
}

void Editor::open(const std::string& name, int line) {
  form_.edited = name;
  form_.save();
  line_ = line;
}

void Editor::load_script() {
  script_ = Script::loading;
  loading_ = browser::call_later("editor:load", vocabulary(), [this](const browser::Message& outcome) {
    script_ = outcome.error().empty() ? Script::ready : Script::failed;
    error_ = outcome.error();
  });
}

void Editor::show() {
  shown_ = typed_name_ = form_.edited;
  shown_text_ = library().find(form_.edited)->text;
  browser::call("editor:show", shown_text_);
  check();
}

void Editor::set_language() {
  language_ = ui::language();
  Json phrases = Json::object();
  for (const auto& [english, own] : ui::glossary("codemirror.")) phrases.set(english, own);
  browser::call("editor:words", Json::object({{"label", ui::tr("darwin.editor")},
                                              {"hint", ui::tr("darwin.paste-here")},
                                              {"phrases", std::move(phrases)}}));
  check();
}

void Editor::take_text(const std::string& text) {
  const LibraryBot* const bot = shown_ ? library().find(*shown_) : nullptr;
  if (bot == nullptr) return;
  shown_text_ = text;
  if (bot->built_in) {
    const std::string original = bot->name;
    shown_ = typed_name_ = library().add(original, text);
    std::replace(form_.lineup.begin(), form_.lineup.end(), original, *shown_);
    open(*shown_);
    ui::notify(ui::Tone::info, ui::tr("darwin.copied", {{"name", original}, {"copy", *shown_}}));
  } else {
    library().set_text(*shown_, text);
  }
  next_check_ = browser::after(typing_pause_ms, [this] { check(); });
}

void Editor::rename(const std::string& name) {
  const std::string given = library().rename(form_.edited, name);
  if (library().find(form_.edited) == nullptr) {
    std::replace(form_.lineup.begin(), form_.lineup.end(), form_.edited, given);
    if (form_.rival == form_.edited) form_.rival = given;
  }
  shown_ = typed_name_ = given;
  open(given);
}

void Editor::check() {
  const LibraryBot* const bot = library().find(form_.edited);
  if (bot == nullptr) return;
  checked_rules_ = form_.settings.rules;
  error_.clear();
  Json marks = Json::array();
  try {
    const darwin::Dna dna = darwin::load_dna_or_blank(bot->text, bot->name);
    const std::vector<darwin::Warning> warnings = darwin::lint(dna);
    for (const darwin::Warning& warning : warnings) {
      marks.push(Json::object({{"line", warning.line},
                               {"word", warning.word},
                               {"message", ui::translated(warning.message)},
                               {"suggestion", warning.suggestion}}));
    }
    warnings_ = static_cast<int>(warnings.size());
    genes_ = dna.genome->gene_count();
    idle_ = darwin::idle_cost(dna, checked_rules_);
  } catch (const InputError& error) {
    error_ = ui::translated(error.what());
  }
  browser::call("editor:mark", marks);
}

void Editor::draw(ui::Rect head, ui::Rect area) {
  if (script_ == Script::absent) load_script();
  if (script_ == Script::failed) return ui::draw_text_in(head, error_, ui::font::body, ui::color::danger);
  if (script_ != Script::ready || !library().ready()) return;
  if (library().find(form_.edited) == nullptr) open(library().bots().front().name);
  if (shown_ != form_.edited || shown_text_ != library().find(form_.edited)->text) show();
  if (language_ != ui::language()) set_language();
  if (checked_rules_ != form_.settings.rules) check();

  ui::place_at(head.min);
  if (ui::text_field("darwin.name", typed_name_, {"", std::min(head.width(), 320.0F), max_bot_name}).ended)
    rename(typed_name_);
  draw_findings(area.cut_bottom(40));
  area.max.y = std::min(area.max.y, ui::notices_top());
  if (area.height() < ui::control_height) return;
  // The keyboard's way in: a control under the editor, whose outline shows around it.
  ui::place_at(area.min);
  if (ui::hit_area("darwin.editor", area.size(), ui::tr("darwin.editor")).pressed)
    browser::call("editor:focus");
  ui::place_element("dna-editor", area);
  if (line_ > 0) browser::call("editor:go", std::exchange(line_, 0));
}

void Editor::draw_findings(ui::Rect area) const {
  if (!error_.empty()) return ui::draw_text_in(area, error_, ui::font::body, ui::color::danger);
  const std::string warnings =
      warnings_ == 0 ? ui::tr("darwin.no-warnings") : ui::tr("darwin.warnings", {{"count", warnings_}});
  ui::draw_text_in(area.cut_right(ui::text_width(warnings, ui::font::bold) + ui::gap), warnings,
                   ui::font::bold, warnings_ == 0 ? ui::color::accent : ui::color::warning, ui::Align::right);
  ui::draw_text_in(area,
                   ui::tr("darwin.idle", {{"cost", ui::decimal(idle_.per_cycle, 3)},
                                          {"conditions", ui::decimal(idle_.conditions, 3)},
                                          {"genes", genes_}}),
                   ui::font::body, ui::color::muted);
}

Json Editor::inspected_state() const {
  return Json::object(
      {{"name", shown_.value_or("")}, {"warnings", warnings_}, {"idleCost", idle_.per_cycle}});
}

}  // namespace palestra::page::darwin_page
