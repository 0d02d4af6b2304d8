package dev.deckle.shared.sound;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.FileAsset;
import dev.deckle.shared.schema.FileRef;
import dev.deckle.shared.schema.Hidden;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.InLanguage;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.PickFrom;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.strings.StringKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Doc("A WAV or Ogg file, which sound events play.")
@Label("Sound file")
public record Sound(
    Id id,
    @Doc("Shown among the assets.") String name,
    @Doc("What is said in it. It is shown while the sound is heard.") @IfEmpty("None")
        @Nullable Ref<StringKey> subtitle,
    @Doc("The files that take its place in other languages, for one that is spoken.")
        @Label("In other languages")
        List<SoundVersion> versions,
    @Doc("Its WAV or Ogg Vorbis.") @Hidden FileRef file)
    implements FileAsset {
  @Doc("A sound file for one language.")
  @Label("Version")
  @Says("in {language} play {instead}")
  public record SoundVersion(
      @Doc("Whose speakers hear it.") @PickFrom(PickFrom.Source.LANGUAGES) String language,
      @Doc("The file that they hear.") @Label("Sound file") @Nullable Ref<Sound> instead)
      implements InLanguage<Sound> {
    public SoundVersion() {
      this("", null);
    }
  }

  public Sound {
    versions = List.copyOf(versions);
  }

  public Sound(Id id, String name, @Nullable Ref<StringKey> subtitle, FileRef file) {
    this(id, name, subtitle, List.of(), file);
  }

  public Sound() {
    this(Id.random(), "Sound file", null, new FileRef());
  }
}
