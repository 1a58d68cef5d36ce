#include "wasm/browser/channel.hpp"

#include <cstdlib>
#include <map>
#include <vector>

#include <emscripten.h>

#include "core/common/error.hpp"

// clang-format off
EM_JS(void, serve_in_javascript, (int ticket, const char* name, int name_size, const char* json, int json_size,
                                  const char* bytes, int byte_count), {
  const copy = (address, size) => HEAPU8.slice(address, address + size);
  Module['serve'](ticket, copy(name, name_size), copy(json, json_size), copy(bytes, byte_count));
})
// clang-format on

namespace palestra::browser {
namespace {

constexpr std::string_view immediate_topic = "#0";

struct Channel {
  std::multimap<std::string, std::weak_ptr<Handler>, std::less<>> listeners;
  std::vector<std::shared_ptr<Handler>> kept;
  Message immediate_result;
  int last_ticket = 0;
  std::function<void(std::string_view)> delivered = [](std::string_view) {};
  std::function<void(const palestra::Message&)> failed;
};

Channel& channel() {
  static Channel instance;
  return instance;
}

void send_to_javascript(int ticket, std::string_view service, const Json& data, std::string_view bytes) {
  const std::string json = data.dump();
  serve_in_javascript(ticket, service.data(), service.size(), json.data(), json.size(), bytes.data(),
                      bytes.size());
}

std::string take_over(char* address, int size) {
  std::string bytes(address, size);
  std::free(address);
  return bytes;
}

}  // namespace

palestra::Message Message::error() const {
  const auto text = data().is_object() && data().find("errorName") ? data().find("error") : std::nullopt;
  // A store from a newer release is refused in the core's words.
  return text ? palestra::Message::from_english(text->text(), "json.newer-version") : palestra::Message();
}

void Subscription::keep() {
  // Those of calls that have been answered are empty by now.
  std::erase_if(channel().kept, [](const std::shared_ptr<Handler>& handler) { return !*handler; });
  channel().kept.push_back(std::move(handler_));
}

Message call(std::string_view service, const Json& data, std::string_view bytes) {
  send_to_javascript(0, service, data, bytes);
  return std::move(channel().immediate_result);
}

Subscription call_later(std::string_view service, const Json& data, Handler done, std::string_view bytes) {
  const int ticket = channel().last_ticket = channel().last_ticket % 1'000'000'000 + 1;
  Subscription subscription = listen("#" + std::to_string(ticket), std::move(done));
  send_to_javascript(ticket, service, data, bytes);
  return subscription;
}

Subscription listen(std::string_view topic, Handler handler) {
  auto& listeners = channel().listeners;
  std::erase_if(listeners, [](const auto& listener) { return listener.second.expired(); });
  auto shared = std::make_shared<Handler>(std::move(handler));
  listeners.emplace(topic, shared);
  return Subscription(std::move(shared));
}

void publish(std::string_view topic, const Message& message) {
  // Handlers may listen, or drop subscriptions, as they run.
  std::vector<std::weak_ptr<Handler>> handlers;
  const auto range = channel().listeners.equal_range(topic);
  for (auto listener = range.first; listener != range.second; ++listener)
    handlers.push_back(listener->second);
  for (const std::weak_ptr<Handler>& weak : handlers) {
    const std::shared_ptr<Handler> handler = weak.lock();
    if (!handler) continue;
    (*handler)(message);
    if (topic.starts_with('#')) *handler = nullptr;
  }
}

Subscription after(double milliseconds, std::function<void()> action) {
  return call_later("time:wait", milliseconds, [action = std::move(action)](const Message&) { action(); });
}

double now_ms() {
  return emscripten_get_now();
}

void set_delivery_hooks(std::function<void(std::string_view)> delivered,
                        std::function<void(const palestra::Message&)> failed) {
  channel().delivered = std::move(delivered);
  channel().failed = std::move(failed);
}

extern "C" EMSCRIPTEN_KEEPALIVE void palestra_deliver(char* topic_address, int topic_size, char* json_address,
                                                      int json_size, char* bytes_address, int byte_count) {
  const std::string topic = take_over(topic_address, topic_size);
  const std::string json = take_over(json_address, json_size);
  std::string bytes = take_over(bytes_address, byte_count);
  try {
    Message message{Json::parse(json, ""), std::move(bytes)};
    if (topic == immediate_topic) {
      channel().immediate_result = std::move(message);
      return;
    }
    publish(topic, message);
  } catch (const std::exception& error) {
    channel().failed(message_of(error));
  }
  channel().delivered(topic);
}

}  // namespace palestra::browser
