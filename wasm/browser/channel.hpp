#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "core/common/json.hpp"

// The one door between C++ and JavaScript, in the page and in a Worker alike. wasm/js/channel.js is its other
// side. Handlers never run while other C++ does, and they run in a hidden tab too.
namespace palestra::browser {

struct Message {
  Json json;
  std::string bytes;

  JsonView data() const { return json.view(); }
  /// What an asynchronous service threw, or empty.
  palestra::Message error() const;
};

using Handler = std::function<void(const Message&)>;

/// While it lives, its handler may be called. Keep it in the object that the handler uses.
class [[nodiscard]] Subscription {
 public:
  Subscription() = default;
  explicit Subscription(std::shared_ptr<Handler> handler) : handler_(std::move(handler)) {}

  /// Lets the handler outlive this object: for handlers that hold nothing that can die.
  void keep();

 private:
  std::shared_ptr<Handler> handler_;
};

/// Calls a service that JavaScript provides.
Message call(std::string_view service, const Json& data = {}, std::string_view bytes = {});
/// The same, for a service that takes time. `done` is called once, unless the subscription has gone.
Subscription call_later(std::string_view service, const Json& data, Handler done,
                        std::string_view bytes = {});

/// Listens to what JavaScript emits, or other C++ publishes, under a topic.
Subscription listen(std::string_view topic, Handler handler);
void publish(std::string_view topic, const Message& message);

/// With 0, as soon as waiting events have been handled.
Subscription after(double milliseconds, std::function<void()> action);
/// A steady clock; in the page, that of the events' time stamps.
double now_ms();

/// Called after any handler has run, and with the message of any exception that left one.
void set_delivery_hooks(std::function<void(std::string_view topic)> delivered,
                        std::function<void(const palestra::Message&)> failed);

}  // namespace palestra::browser
