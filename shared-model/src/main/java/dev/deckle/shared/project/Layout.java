package dev.deckle.shared.project;

import dev.deckle.shared.component.companion.CompanionKit;
import dev.deckle.shared.component.hand.HandStyle;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.drawing.DrawnShape;
import dev.deckle.shared.effect.ParticleEffect;
import dev.deckle.shared.expression.ConstantTable;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Part;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.sound.Sound;
import dev.deckle.shared.sound.SoundEvent;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.StringKeys;
import dev.deckle.shared.terrain.Terrain;
import dev.deckle.shared.text.Typeface;
import dev.deckle.shared.timeline.Timeline;
import dev.deckle.shared.vision.ColourSet;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Which file of a project's folder holds what. */
public final class Layout {
  public static final String SETTINGS = "project.json";
  public static final String STRING_KEYS = "strings/keys.json";

  /**
   * A folder, and the part that each JSON file in it holds.
   *
   * @param endings of the content files beside those, where the part is a {@link FileAsset}
   */
  public record Folder(String name, Class<? extends Part> holds, List<String> endings) {
    Folder(String name, Class<? extends Part> holds, String... endings) {
      this(name, holds, List.of(endings));
    }

    public boolean takesContent(String file) {
      return has(file) && endings.stream().anyMatch(ending -> file.endsWith("." + ending));
    }

    private boolean has(String file) {
      return file.startsWith(name + "/")
          && file.indexOf('/', name.length() + 1) < 0
          && !file.contains("\\");
    }
  }

  public static final List<Folder> FOLDERS =
      List.of(
          new Folder("levels", Level.class),
          new Folder("prefabs", Prefab.class),
          new Folder("models", Model.class, "glb"),
          new Folder("materials", Material.class),
          new Folder("textures", Texture.class, "png", "jpg"),
          new Folder("effects", ParticleEffect.class),
          new Folder("sounds", Sound.class, "wav", "ogg"),
          new Folder("sound-events", SoundEvent.class),
          new Folder("hand-styles", HandStyle.class),
          new Folder("companion-kits", CompanionKit.class),
          new Folder("shapes", DrawnShape.class),
          new Folder("colour-sets", ColourSet.class),
          new Folder("terrains", Terrain.class),
          new Folder("curves", Curve.class),
          new Folder("tables", ConstantTable.class),
          new Folder("timelines", Timeline.class),
          new Folder("screens", Screen.class),
          new Folder("fonts", Typeface.class, "ttf", "otf"),
          new Folder("playthroughs", Playthrough.class),
          new Folder("strings", Language.class));

  private static final int LONGEST_STEM = 60;
  private static final Pattern RESERVED_ON_WINDOWS =
      Pattern.compile("con|prn|aux|nul|com\\d|lpt\\d");

  private Layout() {}

  /** The kind of part in one of the project's JSON files. */
  public static Class<? extends Part> kindOf(String file) {
    return switch (file) {
      case SETTINGS -> Settings.class;
      case STRING_KEYS -> StringKeys.class;
      default ->
          FOLDERS.stream()
              .filter(folder -> file.startsWith(folder.name + "/"))
              .findFirst()
              .orElseThrow()
              .holds;
    };
  }

  /** Whether a path names project.json, or a file directly inside one of the folders. */
  public static boolean isProjectFile(String file) {
    return file.equals(SETTINGS)
        || isContentFile(file)
        || (file.endsWith(".json") && FOLDERS.stream().anyMatch(folder -> folder.has(file)));
  }

  public static boolean isContentFile(String file) {
    return FOLDERS.stream().anyMatch(folder -> folder.takesContent(file));
  }

  public static Folder folderOf(Asset asset) {
    return FOLDERS.stream().filter(each -> each.holds.isInstance(asset)).findFirst().orElseThrow();
  }

  public static String withEnding(String file, String ending) {
    return file.replaceFirst("\\.[^./]*$", "") + "." + ending;
  }

  /**
   * Whether one of some files has a part's name, in any letter case. A part and its content share
   * one name.
   */
  public static boolean isTaken(String partFile, Set<String> files) {
    return files.stream().anyMatch(file -> withEnding(file, "json").equalsIgnoreCase(partFile));
  }

  public static String fileOf(Language language) {
    return fileOf(language.tag());
  }

  public static String fileOf(String languageTag) {
    return "strings/" + languageTag + ".json";
  }

  /**
   * A file for a new asset, named after it, that no file in {@code taken} has in any letter case.
   */
  static String freeFile(Asset asset, Set<String> taken) {
    String start = folderOf(asset).name + "/" + stem(asset.name(), Words.key(asset.getClass()));
    return Stream.iterate(1, n -> n + 1)
        .map(n -> start + (n == 1 ? "" : "-" + n) + ".json")
        .filter(file -> !isTaken(file, taken))
        .findFirst()
        .orElseThrow();
  }

  /** A name cut down to what every file system and shell takes as it is. */
  public static String stem(String name, String fallback) {
    String plain =
        Normalizer.normalize(name, Normalizer.Form.NFKD)
            .replaceAll("\\p{M}", "")
            .toLowerCase(Locale.ROOT)
            .replaceAll("[^a-z0-9]+", "-");
    String stem =
        plain.substring(0, Math.min(plain.length(), LONGEST_STEM)).replaceAll("^-|-$", "");
    return stem.isEmpty() || RESERVED_ON_WINDOWS.matcher(stem).matches() ? fallback : stem;
  }
}
