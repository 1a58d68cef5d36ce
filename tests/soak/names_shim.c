// Preloaded in place of the system's resolver. "stuck.test" takes a minute, and every name is loopback.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <netdb.h>
#include <string.h>
#include <unistd.h>

int getaddrinfo(const char* name, const char* service, const struct addrinfo* hints,
                struct addrinfo** found) {
  if (strcmp(name, "stuck.test") == 0) sleep(60);
  __typeof__(getaddrinfo)* real = dlsym(RTLD_NEXT, "getaddrinfo");
  return real("127.0.0.1", service, hints, found);
}
