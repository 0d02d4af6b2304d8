package dev.deckle.shared.io;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;

/**
 * Where this process unpacks native libraries. jME and LWJGL write them in place, so a process that
 * shared a folder could load one that another had half written, and die of it. Each takes the first
 * folder that no living process holds, and finds there what an earlier one unpacked.
 */
public final class NativesFolder {
  private static final int MOST_FOLDERS = 64;

  /** The system frees the lock when the process ends. */
  record Claim(Path folder, FileChannel lock) {}

  private static final Optional<Claim> OWN = claimIn(UserFolders.natives());

  private NativesFolder() {}

  /**
   * Call it before the first native library is loaded. It tells LWJGL; jME must be told.
   *
   * @return empty where the user's cache cannot be written, which leaves the libraries to choose
   */
  public static Optional<Path> claim() {
    Optional<Path> folder = OWN.map(Claim::folder);
    folder.ifPresent(
        own -> System.setProperty("org.lwjgl.system.SharedLibraryExtractPath", own.toString()));
    return folder;
  }

  static Optional<Claim> claimIn(Path parent) {
    try {
      for (int number = 1; number <= MOST_FOLDERS; number++) {
        Path folder = Files.createDirectories(parent.resolve(Integer.toString(number)));
        FileChannel lock =
            FileChannel.open(
                folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (lock.tryLock() != null) {
          return Optional.of(new Claim(folder, lock));
        }
        lock.close();
      }
      return Optional.empty();
    } catch (IOException unwritable) {
      return Optional.empty();
    }
  }
}
