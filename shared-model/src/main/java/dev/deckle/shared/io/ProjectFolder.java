package dev.deckle.shared.io;

import dev.deckle.shared.io.migration.Format;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Layout;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.FileAsset;
import dev.deckle.shared.schema.FileRef;
import dev.deckle.shared.validation.ColourChecks;
import dev.deckle.shared.validation.FontChecks;
import dev.deckle.shared.validation.Recall;
import dev.deckle.shared.validation.SoundChecks;
import dev.deckle.shared.validation.StringChecks;
import dev.deckle.shared.validation.TextureChecks;
import dev.deckle.shared.validation.Validation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A project on disk: opens it, saves later values of it, and sees what others do to it. Safe on any
 * thread, so long as nothing is saved between a look and its acceptance.
 */
public final class ProjectFolder {
  private static final int MOST_READINGS = 5;

  private final Disk disk;
  private final AssetFiles models;
  private final StringChecks strings;
  private final Recall recall = new Recall();
  private volatile Reading known = new Reading();

  /**
   * Opens a project. A damaged file is left out and becomes a problem.
   *
   * @throws Refusal where project.json is missing, damaged, or from a newer format
   */
  public ProjectFolder(Path root) {
    disk = new Disk(root);
    models = new AssetFiles(disk);
    strings = new StringChecks(models);
    known = read(reader -> reader.parts(true).done());
  }

  public Path root() {
    return disk.root();
  }

  /** The meshes, pictures and other content of its assets. */
  public AssetFiles models() {
    return models;
  }

  /** The value that is on disk, as of the last save or accepted look. */
  public Project saved() {
    return known.project;
  }

  /**
   * Present where the files are in an earlier format. They read as today's, but cannot be saved to.
   */
  public Optional<OlderFormat> older() {
    Reading reading = known;
    return reading.format < Format.CURRENT
        ? Optional.of(new OlderFormat(disk, reading))
        : Optional.empty();
  }

  /**
   * Rewrites the files in today's format, and returns the backup that it made first.
   *
   * @return empty where they already were in it
   * @throws Refusal where a file is damaged, or writing fails
   */
  public synchronized Optional<Path> upgrade() {
    if (older().isEmpty()) {
      return Optional.empty();
    }
    try {
      return SaveLock.holding(
          disk,
          () -> {
            new Commit(disk).finishInterrupted();
            // Another studio may have upgraded it meanwhile.
            known = read(reader -> reader.parts(true).done());
            Optional<OlderFormat> older = older();
            Optional<Path> backup =
                older.isPresent() ? Optional.of(older.get().upgrade()) : Optional.empty();
            known = read(reader -> reader.parts(true).done());
            return backup;
          });
    } catch (IOException failure) {
      throw new Refusal(
          Place.of(disk.root()),
          "Could not upgrade: "
              + Refusal.cause(failure)
              + ". The project is as it was. Free some space or allow writing, or open a copy in another folder.");
    }
  }

  /** What is wrong with the files, and then what is wrong with a value. */
  public List<Problem> problems(Project project) {
    return Stream.of(
            problems(project, Validation.of(project, models, recall)),
            SoundChecks.ofFiles(project, models),
            ColourChecks.of(project, models, models),
            strings.of(project))
        .flatMap(List::stream)
        .toList();
  }

  /**
   * As {@link #problems} of what is saved, without the strings and colours, which only warn and are
   * slow to try.
   */
  public List<Problem> problemsOnOpening() {
    Project project = saved();
    return Stream.concat(
            problems(project, Validation.of(project, models, recall)).stream(),
            SoundChecks.ofFiles(project, models).stream())
        .toList();
  }

  private List<Problem> problems(Project project, List<Problem> ofTheValue) {
    Reading reading = known;
    return Stream.of(
            reading.problems(),
            LetterCase.ofFolders(disk),
            LetterCase.problems(project, reading.stamps.keySet()),
            FontChecks.of(project, models),
            ofTheValue,
            TextureChecks.of(project, models))
        .flatMap(List::stream)
        .toList();
  }

  /**
   * As {@link #problems}, without the jump checks, those inside a playthrough, which only make that
   * one fail, or inside a sound file, which is read later and only falls silent.
   */
  public List<Problem> problemsForPlay(Project project) {
    return problems(project, Validation.beforePlay(project, models)).stream()
        .filter(problem -> !(project.parts().get(problem.place().file()) instanceof Playthrough))
        .toList();
  }

  /**
   * Reads the folder again if any file's size or time has changed. Cheap enough to do often.
   *
   * @throws Refusal where the folder or its project.json is gone
   */
  public Optional<Reading> glance() {
    return FolderReader.stamps(disk).equals(known.stamps)
        ? Optional.empty()
        : Optional.of(read(reader -> reader.parts(false).contents(models).done()));
  }

  /** As {@link #glance}, but reads every JSON file whatever its size and time. */
  public Reading look() {
    return read(reader -> reader.parts(true).contents(models).done());
  }

  /** Takes a reading as the saved value. The caller has merged it into whatever it will save. */
  public void accept(Reading reading) {
    known = reading;
    models.markDamaged(reading.damagedContent);
  }

  /** The damaged files in which a value has changes, which saving therefore cannot keep. */
  public List<String> leftAlone(Project project) {
    return Save.leftAlone(known, project);
  }

  /**
   * Writes the files that differ from the saved value: all of them, or none. Damaged files are
   * {@linkplain #leftAlone left alone}.
   *
   * @throws Refusal where writing fails, or would overwrite what Deckle has not read
   */
  public void save(Project project) {
    Optional<String> overtaken = trySave(project);
    if (overtaken.isPresent()) {
      throw new Refusal(
          Place.of(overtaken.get()),
          "Saving would overwrite this file, which something else has just changed. Nothing was saved. Try again.");
    }
  }

  /** As {@link #save}, but where someone else has changed a file first, returns that file. */
  public synchronized Optional<String> trySave(Project project) {
    Save save = new Save(disk, models, known, project);
    if (save.isEmpty()) {
      known = save.outcome();
      return Optional.empty();
    }
    if (older().isPresent()) {
      throw new Refusal(
          Place.of(Layout.SETTINGS),
          "The project on disk is now in format "
              + known.format
              + ", of an earlier Deckle. Nothing was saved. Save to another folder, or open it again to upgrade it.");
    }
    try {
      return SaveLock.holding(
          disk,
          () -> {
            new Commit(disk).finishInterrupted();
            Optional<String> overtaken = save.overtaken();
            if (overtaken.isEmpty()) {
              save.write();
              known = save.outcome();
            }
            return overtaken;
          });
    } catch (IOException failure) {
      throw new Refusal(
          Place.of(disk.root()),
          "Could not save: "
              + Refusal.cause(failure)
              + ". The files on disk are as they were. Free some space or allow writing, or save to another folder.");
    }
  }

  /** Whether an asset is saved, but its content's file is gone. */
  public boolean hasLost(FileAsset asset) {
    return contentFiles(saved()).contains(asset.file())
        && Layout.folderOf(asset).takesContent(asset.file().path())
        && disk.stamp(asset.file().path()).isEmpty();
  }

  /**
   * Puts back at once each lost file that held exactly this, and returns the assets that it has
   * mended.
   */
  public synchronized List<FileAsset> restore(byte[] content) throws IOException {
    String hash = FileRef.of("", content).hash();
    List<FileAsset> lost =
        saved().all(FileAsset.class).stream()
            .filter(asset -> asset.file().hash().equals(hash) && hasLost(asset))
            .toList();
    if (lost.isEmpty()) {
      return lost;
    }
    return SaveLock.holding(
        disk,
        () -> {
          Commit commit = new Commit(disk);
          commit.finishInterrupted();
          commit.apply(
              lost.stream()
                  .filter(this::hasLost)
                  .map(asset -> new Commit.Change(asset.file().path(), Optional.of(content)))
                  .toList());
          return lost;
        });
  }

  /** Writes a value of this project, whole, into a folder that is absent or empty. */
  public void copyTo(Path target, Project project) {
    List<Commit.Change> files = new ArrayList<>();
    project
        .parts()
        .forEach(
            (file, part) ->
                files.add(
                    new Commit.Change(
                        file, Optional.of(PartFile.print(part, known.leftovers.get(file))))));
    for (FileRef file : contentFiles(project)) {
      models
          .find(file)
          .ifPresent(content -> files.add(new Commit.Change(file.path(), Optional.of(content))));
    }
    if (!Folders.isFree(target)) {
      throw new Refusal(
          Place.of(target),
          "It already exists and is not an empty folder. Choose a new or empty one.");
    }
    new Commit(new Disk(target)).apply(files);
  }

  static List<FileRef> contentFiles(Project project) {
    return project.all(FileAsset.class).stream().map(FileAsset::file).distinct().toList();
  }

  /** Reads again if files changed meanwhile, so as not to take half of someone's save. */
  private Reading read(Function<FolderReader, Reading> how) {
    SortedMap<String, Disk.Stamp> before = FolderReader.stamps(disk);
    for (int tries = 1; ; tries++) {
      try {
        Reading reading = how.apply(new FolderReader(disk, known, before));
        if (tries == MOST_READINGS || FolderReader.stamps(disk).equals(before)) {
          return reading;
        }
      } catch (Refusal refusal) {
        if (tries == MOST_READINGS || FolderReader.stamps(disk).equals(before)) {
          throw refusal;
        }
      }
      before = FolderReader.stamps(disk);
    }
  }
}
