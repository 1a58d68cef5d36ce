#include "host/network.hpp"

#include <array>
#include <cstddef>

#include "host/windows/api.hpp"

// These need windows.h.
#include <iphlpapi.h>
#include <wincrypt.h>
#include <ws2tcpip.h>

namespace palestra::host {
namespace {

void start_sockets() {
  WSADATA about{};
  [[maybe_unused]] static const int once = WSAStartup(MAKEWORD(2, 2), &about);
}

}  // namespace

std::vector<std::string> own_addresses() {
  start_sockets();
  std::vector<IP_ADAPTER_ADDRESSES> room(1024);
  auto bytes = static_cast<ULONG>(room.size() * sizeof room[0]);
  if (GetAdaptersAddresses(AF_INET, GAA_FLAG_INCLUDE_GATEWAYS, nullptr, room.data(), &bytes) != 0) return {};
  std::vector<std::string> addresses;
  for (const IP_ADAPTER_ADDRESSES* card = room.data(); card != nullptr; card = card->Next) {
    const IP_ADAPTER_UNICAST_ADDRESS* const first = card->FirstUnicastAddress;
    if (first == nullptr || card->OperStatus != IfOperStatusUp || card->IfType == IF_TYPE_SOFTWARE_LOOPBACK)
      continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    inet_ntop(AF_INET, &reinterpret_cast<sockaddr_in*>(first->Address.lpSockaddr)->sin_addr, text.data(),
              text.size());
    // The cards of virtual machines and of WSL have no gateway.
    addresses.emplace(card->FirstGatewayAddress != nullptr ? addresses.begin() : addresses.end(),
                      text.data());
  }
  return addresses;
}

std::string own_name() {
  start_sockets();
  std::array<char, 256> name{};
  gethostname(name.data(), static_cast<int>(name.size()) - 1);
  return name.data();
}

bool port_is_free(int port) {
  start_sockets();
  const sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port)};
  const SOCKET probe = socket(AF_INET, SOCK_STREAM, 0);
  // Otherwise it would share the port with a program that listens on one address.
  const char on = 1;
  setsockopt(probe, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, &on, sizeof on);
  const bool free = bind(probe, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
  closesocket(probe);
  return free;
}

std::vector<std::string> trusted_certificates() {
  std::vector<std::string> certificates;
  const HCERTSTORE store = CertOpenSystemStoreA(0, "ROOT");
  for (PCCERT_CONTEXT each = nullptr; store != nullptr && (each = CertEnumCertificatesInStore(store, each));)
    certificates.emplace_back(reinterpret_cast<const char*>(each->pbCertEncoded), each->cbCertEncoded);
  CertCloseStore(store, 0);
  return certificates;
}

}  // namespace palestra::host
