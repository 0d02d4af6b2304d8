package dev.deckle.studio.process;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.io.Folders;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.schema.Id;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The JVM's archive of the classes that the player loads, which takes a third off its start. The
 * first player after a build lists its classes, and the archive is made from that list. A player
 * without one is only slower.
 */
public final class ClassArchive {
  private static final Logger LOG = Logger.getLogger(ClassArchive.class.getName());
  private static final String PREFIX = "player-classes-";

  private final String classPath;
  private final Path archive;
  private final Path list;
  private boolean wanted;

  /** {@code list} is a scratch file. */
  public ClassArchive(Installation installation, Path list) {
    this.list = list;
    classPath = installation.runtimeClassPath();
    // A JVM passes over an archive that is stale without saying so, so the name must tell.
    List<Object> build =
        Stream.<Object>concat(
                Stream.of(System.getProperty("java.vm.version"), classPath),
                Pattern.compile(File.pathSeparator)
                    .splitAsStream(classPath)
                    .map(jar -> new File(jar).lastModified()))
            .toList();
    archive =
        installation
            .classArchives()
            .resolve(PREFIX + Integer.toHexString(build.hashCode()) + ".jsa");
    wanted = !Files.exists(archive);
  }

  /** For the player's JVM. */
  public String flag() {
    return wanted ? "-XX:DumpLoadedClassList=" + list : "-XX:SharedArchiveFile=" + archive;
  }

  /** Starts making the archive, if it is lacking. The player should have played by now. */
  public void make() {
    if (wanted) {
      wanted = false;
      try {
        String classes = Files.readString(list);
        Thread thread =
            new Thread(
                () -> dump(classes.substring(0, classes.lastIndexOf('\n') + 1)), "class-archive");
        thread.setDaemon(true);
        thread.start();
      } catch (IOException failure) {
        LOG.log(java.util.logging.Level.FINE, "No list of classes", failure);
      }
    }
  }

  private void dump(String classes) {
    Path folder = requireNonNull(archive.getParent());
    try (Scratch scratch = new Scratch();
        DirectoryStream<Path> stale =
            Files.newDirectoryStream(Files.createDirectories(folder), PREFIX + "*")) {
      for (Path file : stale) {
        Folders.delete(file);
      }
      Path unfinished = folder.resolve(PREFIX + Id.random());
      scratch.run(
          List.of(
              Installation.java(),
              "-Xshare:dump",
              "-XX:SharedClassListFile=" + Files.writeString(scratch.file("classes"), classes),
              "-XX:SharedArchiveFile=" + unfinished,
              "-cp",
              classPath),
          Place.of(archive),
          "");
      Files.move(unfinished, archive, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException | InterruptedException | Refusal failure) {
      LOG.log(java.util.logging.Level.FINE, "No archive of classes", failure);
    }
  }
}
