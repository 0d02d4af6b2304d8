package dev.deckle.studio.export;

import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A platform that a game can be exported for. */
public enum Target {
  LINUX("linux-x64", "Linux", LinuxGame::new),
  WINDOWS("windows-x64", "Windows", WindowsGame::new),
  MAC("macos-arm64", "macOS", MacGame::new),
  INTEL_MAC("macos-x64", "macOS on Intel", MacGame::new);

  private final String key;
  private final String label;

  @SuppressWarnings("ImmutableEnumChecker") // It is a constructor.
  private final Supplier<Finishing> finishing;

  Target(String key, String label, Supplier<Finishing> finishing) {
    this.key = key;
    this.label = label;
    this.finishing = finishing;
  }

  public static Optional<Target> withKey(String key) {
    return Stream.of(values()).filter(target -> target.key.equals(key)).findFirst();
  }

  /** Its name on the command line, which is also that of its player image's folder. */
  public String key() {
    return key;
  }

  public String label() {
    return label;
  }

  /** Whether a game for it can be made on this machine. Only a Mac makes one for a Mac. */
  public boolean isOffered() {
    return isThisMachine() || !key.startsWith("macos");
  }

  /** Whether its games run on this machine. */
  public boolean isThisMachine() {
    String name = System.getProperty("os.name");
    String system =
        name.startsWith("Windows")
            ? "windows"
            : name.startsWith("Mac") ? "macos" : name.toLowerCase(Locale.ROOT);
    String processor =
        System.getProperty("os.arch")
            .replaceFirst("amd64|x86_64", "x64")
            .replace("aarch64", "arm64");
    return key.equals(system + "-" + processor);
  }

  Finishing finishing() {
    return finishing.get();
  }
}
