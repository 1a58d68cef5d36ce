#include "wasm/league/pool.hpp"

#include <algorithm>
#include <utility>

#include "core/fixtures/nibbles_match.hpp"
#include "wasm/browser/page.hpp"

namespace palestra::page {
namespace {

/// A Worker gets this much work ahead, so that quick matches do not wait for the page's frames.
constexpr double queued_work_ms = 150;
constexpr int max_queued_matches = 200;

std::vector<nibbles::Url> stateful_urls(const fixtures::Ticket& ticket) {
  std::vector<nibbles::Url> urls;
  for (const league::Entrant& player : ticket.players) {
    if (player.url.empty() || player.stateless) continue;
    const nibbles::Endpoint endpoint = fixtures::to_endpoint(player);
    if (endpoint.url() != nullptr) urls.push_back(*endpoint.url());
  }
  return urls;
}

}  // namespace

Pool::Pool(Done done, std::function<void(const std::string&)> on_failure)
    : done_(std::move(done)), on_failure_(std::move(on_failure)), hands_(size()) {}

int Pool::size() {
  // One core is left for drawing, and for bots that run on this computer.
  return std::clamp(browser::facts().cores - 1, 2, 16);
}

bool Pool::has_room() const {
  const auto depth =
      static_cast<std::size_t>(std::clamp<double>(queued_work_ms / match_ms_, 1, max_queued_matches));
  return std::any_of(hands_.begin(), hands_.end(),
                     [&](const Hand& hand) { return hand.errands.size() < depth; });
}

bool Pool::must_wait(const fixtures::Ticket& ticket) {
  const std::vector<nibbles::Url> urls = stateful_urls(ticket);
  return ticket.kind != fixtures::Job::Kind::drop && std::any_of(urls.begin(), urls.end(), UrlInPlay::holds);
}

void Pool::start(fixtures::Job job, const fixtures::Ticket& ticket) {
  Hand& hand = *std::min_element(hands_.begin(), hands_.end(), [](const Hand& a, const Hand& b) {
    return a.errands.size() < b.errands.size();
  });
  if (!hand.worker) {
    hand.worker.emplace(
        "league", [this, &hand](JsonView data, const std::string& line) { take_outcome(hand, data, line); },
        [this, &hand](const std::string& why) {
          on_failure_(why);
          dismiss(hand);
        });
  }
  Errand& errand = hand.errands.emplace_back();
  errand.job = std::move(job);
  for (const nibbles::Url& url : stateful_urls(ticket)) errand.urls.emplace_back(url);
  hand.worker->post(to_json(ticket));
}

void Pool::take_outcome(Hand& hand, JsonView data, const std::string& line) {
  const fixtures::Job job = std::move(hand.errands.front().job);
  hand.errands.pop_front();
  if (!line.empty()) match_ms_ += (std::max(0.1, data["ms"].number()) - match_ms_) / 4;
  done_(job, {line, data["down"].integer(), data["problem"].text()});
}

void Pool::dismiss(Hand& hand) {
  hand.worker.reset();
  std::vector<fixtures::Job> jobs;
  for (Errand& errand : std::exchange(hand.errands, {})) jobs.push_back(std::move(errand.job));
  for (const fixtures::Job& job : jobs) done_(job, {});
}

void Pool::stop() {
  for (Hand& hand : hands_) dismiss(hand);
}

std::vector<int> Pool::playing() const {
  std::vector<int> numbers;
  for (const Hand& hand : hands_) {
    if (hand.errands.empty() || hand.errands.front().job.kind != fixtures::Job::Kind::play) continue;
    numbers.push_back(hand.errands.front().job.match.number);
  }
  std::sort(numbers.begin(), numbers.end());
  return numbers;
}

}  // namespace palestra::page
