package dev.deckle.studio.exchange;

import dev.deckle.shared.io.AssetFiles;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.FileRef;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.sound.Recording;
import dev.deckle.shared.sound.Sound;
import dev.deckle.shared.sound.SoundEvent;
import dev.deckle.studio.edit.Names;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A sound file. A new one comes with a sound event, so that a rule can play it at once. */
public final class ImportedSound implements ImportedFile {
  public static final List<String> ENDINGS = List.of("wav", "ogg");

  /** These are refused as sounds, which says what to do, and not as models. */
  private static final List<String> OTHER_SOUNDS =
      List.of("mp3", "flac", "opus", "m4a", "aif", "aiff");

  private final Path source;
  private final byte[] content;
  private final Recording recording;

  ImportedSound(Path source, byte[] content) {
    this.source = source;
    this.content = content;
    recording = new Recording(content, Place.of(source));
  }

  public static boolean isNamedLikeOne(Path file) {
    return ImportedFile.endsIn(ENDINGS, file) || ImportedFile.endsIn(OTHER_SOUNDS, file);
  }

  @Override
  public Path source() {
    return source;
  }

  @Override
  public byte[] content() {
    return content;
  }

  @Override
  public Project into(Project project, AssetFiles files, Id id) {
    Optional<Sound> known = project.find(id, Sound.class);
    Sound sound =
        known.orElseGet(
            () ->
                new Sound(id, Names.unique(name(), project.all(Sound.class)), null, new FileRef()));
    Project changed = files.add(project, sound, recording.isOgg() ? "ogg" : "wav", content);
    return known.isPresent() ? changed : changed.with(eventFor(sound, project));
  }

  /** Files whose names differ only by a number at the end are variations of one event. */
  private SoundEvent eventFor(Sound sound, Project project) {
    String family = name().replaceFirst("(?<=[^\\d _-])[ _-]*\\d+$", "");
    SoundEvent event =
        project.all(SoundEvent.class).stream()
            .filter(each -> !family.equals(name()) && each.name().equalsIgnoreCase(family))
            .findFirst()
            .orElseGet(
                () ->
                    Names.renamed(
                        new SoundEvent(), Names.unique(family, project.all(SoundEvent.class))));
    return Descriptor.with(event, "variations", Lists.plus(event.variations(), Ref.to(sound)));
  }
}
