#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "core/common/formats.hpp"
#include "core/darwin/evolution/report.hpp"

namespace palestra::darwin {
namespace {

constexpr std::array<std::string_view, 8> line_colors{"#e08a00", "#2f8fe0", "#e0507a", "#3fa85a",
                                                      "#9a6fe0", "#18b0b0", "#b09a18", "#888888"};
constexpr std::array<std::string_view, measure_names.size()> measure_titles{
    "Population", "Energy", "Body", "DNA length", "Generation", "Mutations"};
constexpr std::size_t max_reported_events = 100;

constexpr std::string_view page_style = R"(
:root { color-scheme: light dark; }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 72em; margin: 2em auto; padding: 0 1em; }
h1 { margin-bottom: 0; overflow-wrap: anywhere; } h2 { margin-top: 1.6em; } p, th { color: #858b96; }
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(26em, 100%), 1fr)); gap: 1em 2em; }
figure { margin: 0; } figcaption { font-weight: 600; } section { overflow-x: auto; }
svg text { fill: #858b96; font-size: 12px; } svg line { stroke: #8884; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .3em .7em; text-align: right; border-bottom: 1px solid #8884; white-space: nowrap; }
tr > :first-child { text-align: left; }
)";

std::string short_number(double value) {
  if (value >= 1e6) return fmt::format("{:g}M", value / 1e6);
  return value >= 1e4 ? fmt::format("{:g}k", value / 1e3) : fmt::format("{:g}", value);
}

/// 1, 2 or 5 times a power of ten, of which five reach `top`.
double tick_for(double top) {
  for (double power = 1;; power *= 10) {
    for (const double factor : {1, 2, 5}) {
      if (5 * factor * power >= top) return factor * power;
    }
  }
}

std::size_t charted_lines(const RunRecord& run) {
  return std::min(run.names.size(), line_colors.size());
}

std::string chart_of(std::span<const RunRecord> runs, Measure measure) {
  const std::vector<Sample>& samples = runs.front().samples;
  std::vector<std::vector<Estimate>> curves(charted_lines(runs.front()));
  double top = 1;
  for (std::size_t line = 0; line < curves.size(); ++line) {
    for (std::size_t sample = 0; sample < samples.size(); ++sample) {
      const Estimate& point = curves[line].emplace_back(estimate_across(runs, sample, line, measure));
      // The band of very few runs is wide, and may leave the chart.
      top = std::max(top, point.mean + std::min(point.margin, point.mean / 2));
    }
  }
  const double tick = tick_for(top);
  const auto ticks = static_cast<int>(std::ceil(top / tick));
  const auto height_of = [&](double value) {
    return 210 - 200 * std::clamp(value / (tick * ticks), 0.0, 1.0);
  };
  const auto point_at = [&](std::size_t sample, double value) {
    return fmt::format("{:.1f},{:.1f} ",
                       50 + 460.0 * samples[sample].cycle / std::max(samples.back().cycle, 1),
                       height_of(value));
  };

  const std::string_view title = measure_titles[static_cast<int>(measure)];
  std::string svg = fmt::format(
      R"(<figure><figcaption>{0}</figcaption><svg viewBox="0 0 520 235" role="img" aria-label="{0}">)",
      title);
  for (int i = 0; i <= ticks; ++i) {
    svg += fmt::format(R"(<line x1="50" x2="510" y1="{0:.1f}" y2="{0:.1f}"/>)"
                       R"(<text x="44" y="{0:.1f}" dy="4" text-anchor="end">{1}</text>)",
                       height_of(i * tick), short_number(i * tick));
  }
  svg +=
      fmt::format(R"(<text x="50" y="228">0</text><text x="510" y="228" text-anchor="end">cycle {}</text>)",
                  samples.back().cycle);
  for (std::size_t line = 0; line < curves.size(); ++line) {
    std::string middle;
    std::string band;
    for (std::size_t sample = 0; sample < samples.size(); ++sample) {
      const Estimate& point = curves[line][sample];
      if (point.count == 0) continue;
      middle += point_at(sample, point.mean);
      band += point_at(sample, point.mean + point.margin);
    }
    for (std::size_t sample = samples.size(); sample-- > 0;) {
      const Estimate& point = curves[line][sample];
      if (point.count > 0) band += point_at(sample, point.mean - point.margin);
    }
    if (runs.size() > 1)
      svg += fmt::format(R"(<polygon points="{}" fill="{}" opacity=".18"/>)", band, line_colors[line]);
    svg += fmt::format(
        R"(<polyline points="{}" fill="none" stroke="{}" stroke-width="1.5" stroke-linejoin="round"/>)",
        middle, line_colors[line]);
  }
  return svg + "</svg></figure>\n";
}

std::string marked_name(const RunRecord& run, std::size_t line) {
  const std::string_view color = line < charted_lines(run) ? line_colors[line] : "transparent";
  return fmt::format(R"(<span style="color:{}">&#9632;</span> <bdi>{}</bdi> )", color,
                     html_escaped(run.names[line]));
}

std::string outcome_table(std::span<const RunRecord> runs) {
  const RunRecord& first = runs.front();
  std::string html = "<section><table><tr><th>At the end</th>";
  for (const std::string_view title : measure_titles) html += fmt::format("<th>{}</th>", title);
  html += "</tr>\n";
  for (std::size_t line = 0; line < first.names.size(); ++line) {
    html += "<tr><td>" + marked_name(first, line) + "</td>";
    for (std::size_t i = 0; i < measure_names.size(); ++i) {
      const Estimate end = estimate_across(runs, first.samples.size() - 1, line, static_cast<Measure>(i));
      html += end.count == 0   ? "<td></td>"
              : end.count == 1 ? fmt::format("<td>{:.0f}</td>", end.mean)
                               : fmt::format("<td>{:.0f} &plusmn; {:.0f}</td>", end.mean, end.margin);
    }
    html += "</tr>\n";
  }
  return html + "</table></section>\n";
}

std::string run_details(const RunRecord& run, bool open) {
  std::string html = fmt::format("<details{}><summary>Seed {}:", open ? " open" : "", run.seed);
  for (std::size_t line = 0; line < charted_lines(run); ++line) {
    html += fmt::format("{} {:.0f} <bdi>{}</bdi>", line == 0 ? "" : ",",
                        run.samples.back().lines[line][Measure::alive], html_escaped(run.names[line]));
  }
  html += fmt::format("</summary><p>Hash {}.</p><ul>\n", hash_text(run.hash));
  for (const Event& event : std::span(run.events).last(std::min(run.events.size(), max_reported_events)))
    html += fmt::format("<li>Cycle {}: {}</li>\n", event.cycle,
                        html_escaped(describe_event(event, run.names[event.line])));
  return html + "</ul></details>\n";
}

}  // namespace

std::string evolution_report(std::string_view title, std::span<const RunRecord> runs) {
  std::string html = fmt::format(
      "<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\"><meta name=\"generator\" {0}>\n"
      "<meta name=\"viewport\" "
      "content=\"width=device-width\"><title>{1}</title><style>{2}</style>\n<h1>{1}</h1>\n",
      evolution_report_mark, html_escaped(title), page_style);
  const int cycles = runs.front().samples.back().cycle;
  html += runs.size() == 1
              ? fmt::format("<p>One run of {} cycles.</p>\n", cycles)
              : fmt::format(
                    "<p>{} runs of {} cycles. A line is their mean, and a band is the 95% interval "
                    "of that mean.</p>\n",
                    runs.size(), cycles);
  html += outcome_table(runs) + "<h2>Over time</h2><p>";
  for (std::size_t line = 0; line < charted_lines(runs.front()); ++line)
    html += marked_name(runs.front(), line);
  html += "&middot; The last three are means of the living.</p><div class=\"charts\">\n";
  for (std::size_t i = 0; i < measure_names.size(); ++i) html += chart_of(runs, static_cast<Measure>(i));
  html += "</div><h2>Runs, and their latest events</h2>\n";
  for (const RunRecord& run : runs) html += run_details(run, runs.size() == 1);
  return html + "</html>\n";
}

}  // namespace palestra::darwin
