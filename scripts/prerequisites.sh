# Finds the tools that ./pinion and ./verify need. Sourced, not run.

fail() {
  printf 'pinion: %s\n' "$1" >&2
  exit 1
}

# Prints the major version of the JDK in this folder.
jdk_version() {
  sed -n 's/^JAVA_VERSION="\([0-9]*\).*/\1/p' "$1/release"
}

# True if the folder holds a JDK of version 21 or newer.
is_recent_jdk() {
  local major
  [ -x "$1/bin/javac" ] && [ -f "$1/release" ] || return 1
  major=$(jdk_version "$1")
  [ "${major:-0}" -ge 21 ]
}

# Sets JAVA_HOME. The default java is often older than another one that is installed.
require_jdk() {
  local on_path="" home
  if command -v javac >/dev/null; then
    on_path=$(dirname "$(dirname "$(readlink -f "$(command -v javac)")")")
  fi
  for home in "${JAVA_HOME:-}" "$on_path" /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/java/* \
    /Library/Java/JavaVirtualMachines/*/Contents/Home /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    "${HOME:-}"/.sdkman/candidates/java/* "${HOME:-}"/.jdks/*; do
    if is_recent_jdk "$home"; then
      export JAVA_HOME=$home
      return
    fi
  done
  fail "no JDK of version 21 or newer was found. Install one (such as Temurin), or set JAVA_HOME to its folder."
}

require_build_tools() {
  command -v mvn >/dev/null || fail "building needs Apache Maven 3.8 or newer, and mvn is not on PATH."
  command -v node >/dev/null || fail "building needs Node.js 20 or newer, and node is not on PATH."
  command -v npm >/dev/null || fail "building needs npm, which is not on PATH."
  [ "$(node -p 'parseInt(process.versions.node)')" -ge 20 ] ||
    fail "building needs Node.js 20 or newer, and the one on PATH is $(node --version)."
}

# The headless shell is Chromium without its own windows and toolbars, so the tests take less time in it.
find_chromium() {
  command -v chromium-headless-shell || command -v chromium || command -v chromium-browser || command -v google-chrome
}

install_package() {
  local as_root=()
  command -v apt-get >/dev/null || return 1
  if [ "$(id -u)" -ne 0 ]; then
    sudo -n true 2>/dev/null || return 1
    as_root=(sudo -n)
  fi
  echo "Installing $1 for the tests" >&2
  "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$1" >/dev/null
}

# Sets PINION_CHROMIUM for the tests. If it stays empty, Playwright downloads a browser of its own.
set_up_chromium() {
  if [ -z "${PINION_CHROMIUM:-}" ]; then
    find_chromium >/dev/null || install_package chromium-headless-shell || install_package chromium || true
    PINION_CHROMIUM=$(find_chromium || true)
  fi
  if [ -n "$PINION_CHROMIUM" ]; then
    export PINION_CHROMIUM PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD=1
  else
    echo "No Chromium is installed, so Playwright will download its own" >&2
  fi
}

# Prints the folder of PostgreSQL's server programs, which Debian keeps off PATH.
find_postgres() {
  local initdb
  initdb=$(compgen -G '/usr/lib/postgresql/*/bin/initdb' | sort -V | tail -n 1) ||
    initdb=$(command -v initdb) || return 1
  dirname "$(readlink -f "$initdb")"
}

# Sets PINION_POSTGRES_BIN. The tests start a server of their own from it, in a scratch folder.
set_up_postgres() {
  if [ -z "${PINION_POSTGRES_BIN:-}" ]; then
    find_postgres >/dev/null || install_package postgresql || true
    PINION_POSTGRES_BIN=$(find_postgres || true)
  fi
  [ -x "$PINION_POSTGRES_BIN/initdb" ] ||
    fail "the tests need PostgreSQL. Install it (on Debian: apt-get install postgresql), or set PINION_POSTGRES_BIN to the folder that holds initdb."
  export PINION_POSTGRES_BIN
}
