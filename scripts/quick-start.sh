# Keeps an unpacked copy of the jar, with a JVM cache of the classes that a start loads. Sourced, not run.
#
# A copy is for one jar and one JDK, and never changes once it has a file "ready". Copies lie outside target/, since a
# running server goes on reading from its own while the jar is rebuilt.

# Usage: choose_start JAR FOLDER. Sets start_options, which name JAR itself if there can be no copy in FOLDER.
choose_start() {
  local jar=$1 copies=$2 build jdk copy
  start_options=(-jar "$jar")
  build=$(fingerprint "$jar")
  jdk=$(fingerprint "$JAVA_HOME/lib/modules")
  for copy in "$copies/$build-$jdk".*; do [ ! -f "$copy/ready" ] || break; done
  if [ ! -f "$copy/ready" ]; then
    mkdir -p "$copies" 2>/dev/null && [ -w "$copies" ] || return 0
    delete_unused "$copies" "$build"
    copy=$copies/$build-$jdk.$$
    make_copy "$jar" "$copy" || return 0
  fi
  # Java inherits this lock, and so marks the copy as in use.
  exec 8<"$copy/ready"
  flock -s 8 2>/dev/null || true

  start_options=(-jar "$copy/pinion.jar")
  # The JVM refuses to start with two caches.
  [[ ! "${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-} ${_JAVA_OPTIONS:-}" =~ Xshare|Shared|Archive|AOT ]] || return 0
  # It starts without one that does not suit the user's options, and would say so in the command's output.
  if [ -f "$copy/classes.aot" ]; then
    start_options=("-XX:AOTCache=$copy/classes.aot" '-Xlog:aot*=off,cds*=off' "${start_options[@]}")
  elif [ -f "$copy/classes.jsa" ]; then
    start_options=("-XX:SharedArchiveFile=$copy/classes.jsa" '-Xlog:cds*=off' "${start_options[@]}")
  fi
}

# Prints a number that changes with the file's time or size. Those are what the JVM checks.
fingerprint() {
  echo "$(date -r "$1" +%s)$(($(wc -c <"$1")))"
}

# Usage: make_copy JAR COPY
make_copy() {
  local jar=$1 copy=$2 cache
  echo "Preparing quick starts, once for this build." >&2
  # Java catches Ctrl+C, so Bash would carry on.
  trap 'exit 130' INT
  if ! { mkdir -p "$copy/scratch" && isolated_java "$copy" -Djarmode=tools -jar "$jar" extract --force --destination .; }; then
    rm -rf "$copy"
    return 1
  fi
  if [ "$(jdk_version "$JAVA_HOME")" -ge 25 ]; then
    # Cached adapters are machine code, which another processor may not run.
    cache=(-XX:AOTCacheOutput=classes.aot -XX:+UnlockDiagnosticVMOptions -XX:-AOTAdapterCaching)
  else
    cache=(-XX:ArchiveClassesAtExit=classes.jsa)
  fi
  if ! isolated_java "$copy" "${cache[@]}" -Djava.io.tmpdir="$copy/scratch" -jar "$copy/pinion.jar" train scratch/data; then
    rm -f "$copy"/classes.*
    echo "That failed, so starts will be slower. The cause is in $copy/log." >&2
  fi
  rm -rf "$copy/scratch"
  find "$copy" -type f -exec sync {} + && touch "$copy/ready"
}

# Usage: isolated_java FOLDER ARGUMENT... The user's environment may name a database, a port or an agent.
isolated_java() (
  cd "$1" && env -i LANG="${LANG:-}" LC_ALL="${LC_ALL:-}" LC_CTYPE="${LC_CTYPE:-}" \
    "$JAVA_HOME/bin/java" "${@:2}" >>log 2>&1 </dev/null
)

# Usage: delete_unused FOLDER BUILD. Deletes other builds' copies and unfinished ones, unless a process has them.
delete_unused() {
  local copy
  for copy in "$1"/*; do
    [[ $copy == "$1/$2"-* && -f $copy/ready ]] || is_in_use "$copy" || rm -rf "$copy" 2>/dev/null || true
  done
}

is_in_use() {
  if command -v flock >/dev/null; then
    [ -f "$1/ready" ] && ! flock -n "$1/ready" true 2>/dev/null
  else
    # Only status 1 says that there is no such process.
    pgrep -f "$(basename "$1")" >/dev/null
    [ $? -ne 1 ]
  fi
}
