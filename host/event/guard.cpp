#include "host/event/guard.hpp"

#include <algorithm>

#include "core/common/text.hpp"
#include "host/event/refusal.hpp"
#include "host/event/store.hpp"

namespace palestra::host {
namespace {

// These are for one address, which may stand for a dozen teams and their phones.
constexpr double reads_a_second = 200;
constexpr double reads_at_once = 2000;
constexpr double changes_a_second = 10;
constexpr double changes_at_once = 300;

}  // namespace

EventGuard::EventGuard(std::vector<std::string> names, std::string_view host_key)
    : names_(std::move(names)), host_key_hash_(hash_of_key(host_key)) {}

bool EventGuard::Bucket::take(double per_second, double most) {
  const auto now = std::chrono::steady_clock::now();
  used = std::max(0.0, used - per_second * std::chrono::duration<double>(now - last).count());
  last = now;
  if (used + 1 > most) return false;
  ++used;
  return true;
}

bool EventGuard::is_host(const Request& request) const {
  // Comparing hashes, the time that it takes says nothing of the key.
  return !request.authorization.empty() && hash_of_key(key_in(request)) == host_key_hash_;
}

void EventGuard::check(const Request& request) {
  // Another site can point its own name at this machine, and its pages would then count as ours.
  const std::string name = lower_case(request.host.substr(0, request.host.find(':')));
  const bool known = name.starts_with('[') || made_of(name, "0123456789.") || name == "localhost" ||
                     std::count(names_.begin(), names_.end(), name) > 0;
  if (!known) throw Refusal(403, Message("event.unknown-host", {{"name", printable(name)}}));

  const bool changes = request.method != "GET" && request.method != "HEAD";
  const std::string type = lower_case(request.content_type);
  const bool foreign = !request.origin.empty() && request.origin != "http://" + request.host &&
                       request.origin != "https://" + request.host;
  if (changes && foreign) throw Refusal(403, Message("event.other-site"));
  if (changes && (type.starts_with("text/") || type.starts_with("multipart/")))
    throw Refusal(415, Message("event.not-json"));

  if ((request.from_loopback && !changes) || is_host(request)) return;
  constexpr std::size_t most_addresses = 20'000;
  if (buckets_.size() > most_addresses) buckets_.clear();
  auto& [reads, writes] = buckets_[request.peer];
  if (changes ? writes.take(changes_a_second, changes_at_once) : reads.take(reads_a_second, reads_at_once))
    return;
  throw Refusal(429, Message("event.too-fast", {{"rate", changes ? changes_a_second : reads_a_second}}));
}

std::string_view key_in(const Request& request) {
  constexpr std::string_view scheme = "bearer ";
  const std::string_view header = request.authorization;
  return equal_ignoring_case(header.substr(0, scheme.size()), scheme) ? trim(header.substr(scheme.size()))
                                                                      : "";
}

}  // namespace palestra::host
