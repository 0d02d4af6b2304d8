package dev.deckle.shared.project;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.component.hand.HandStyle;
import dev.deckle.shared.component.hand.Interactive;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.expression.Glossary;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Address;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Part;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.paint.Artwork;
import dev.deckle.shared.screen.paint.Supplies;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.StringKeys;
import dev.deckle.shared.strings.Texts;
import dev.deckle.shared.text.Typeface;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A whole game, as its parts by file. Every change gives a new project that shares the rest. */
public final class Project implements Glossary {
  private final SortedMap<String, Part> parts;
  private final Set<String> unreadable;

  /** Two, since there may be far more keys than things, and an edit seldom changes both. */
  private final Index things;

  private final Index strings;

  /** Where each id of some parts is. Projects that have those same parts share it. */
  private static final class Index {
    private final Map<String, Part> parts;

    /** Worked out on first use. A race only does the work twice. */
    private volatile @Nullable Map<Id, Found> found;

    private volatile boolean repeats;

    Index(Map<String, Part> parts) {
      this.parts = parts;
    }

    @SuppressWarnings("ReferenceEquality") // An edit shares what it does not change.
    static Index of(Map<String, Part> parts, @Nullable Index earlier) {
      return earlier != null
              && earlier.parts.size() == parts.size()
              && parts.entrySet().stream()
                  .allMatch(entry -> earlier.parts.get(entry.getKey()) == entry.getValue())
          ? earlier
          : new Index(parts);
    }

    @Nullable Found get(Id id) {
      return all().get(id);
    }

    Map<Id, Found> all() {
      Map<Id, Found> known = found;
      if (known == null) {
        known =
            namedIn(parts)
                .collect(
                    Collectors.toMap(
                        each -> each.value().id(),
                        each -> each,
                        (first, repeat) -> {
                          repeats = true;
                          return first;
                        }));
        found = known;
      }
      return known;
    }

    boolean repeatsAnId() {
      return !all().isEmpty() && repeats;
    }
  }

  /**
   * Makes a project from its parts, which must include the settings.
   *
   * @param unreadable files that are damaged or unaccounted for; no new part may take their place
   */
  public Project(Map<String, Part> parts, Set<String> unreadable) {
    this(parts, unreadable, null);
  }

  private Project(Map<String, Part> parts, Set<String> unreadable, @Nullable Project earlier) {
    if (!(parts.get(Layout.SETTINGS) instanceof Settings)) {
      throw new IllegalArgumentException("A project needs settings");
    }
    this.parts = Collections.unmodifiableSortedMap(new TreeMap<>(parts));
    this.unreadable = Set.copyOf(unreadable);
    Map<String, Part> named = new TreeMap<>(this.parts);
    named.values().removeIf(Language.class::isInstance);
    Part keys = named.remove(Layout.STRING_KEYS);
    things = Index.of(named, earlier == null ? null : earlier.things);
    strings =
        Index.of(
            keys == null ? Map.of() : Map.of(Layout.STRING_KEYS, keys),
            earlier == null ? null : earlier.strings);
  }

  public static Project of(Settings settings) {
    return new Project(Map.of(Layout.SETTINGS, settings), Set.of());
  }

  public SortedMap<String, Part> parts() {
    return parts;
  }

  public Set<String> unreadable() {
    return unreadable;
  }

  public Part part(String file) {
    return requireNonNull(parts.get(file), file);
  }

  public Settings settings() {
    return (Settings) part(Layout.SETTINGS);
  }

  /** The parts of one kind, in the order of their files. */
  public <T extends Part> List<T> all(Class<T> kind) {
    return Lists.ofType(parts.values(), kind);
  }

  public List<StringKey> stringKeys() {
    return all(StringKeys.class).stream().findFirst().map(StringKeys::keys).orElse(List.of());
  }

  /** The source language first, and then the others by tag. */
  public List<Language> languages() {
    return all(Language.class).stream()
        .sorted(
            Comparator.comparing(language -> !language.tag().equals(settings().sourceLanguage())))
        .toList();
  }

  /** One that the project lacks has no texts. */
  public Language language(String tag) {
    return parts.get(Layout.fileOf(tag)) instanceof Language language
        ? language
        : new Language(tag);
  }

  /** The language that the others are translated from. */
  public Language source() {
    return language(settings().sourceLanguage());
  }

  public Texts texts(String languageTag) {
    return Texts.of(languages(), languageTag, settings().sourceLanguage());
  }

  /** Its fonts and pictures, ready to draw screens in a language. */
  public Supplies supplies(Artwork files, String languageTag) {
    return new Supplies(
        all(Typeface.class),
        all(Texture.class).stream().map(texture -> Dubbing.of(texture, this, languageTag)).toList(),
        files,
        Portraits.sitters(this, files),
        languageTag);
  }

  /** Everything that has an id, repeats included, in the order of the files. */
  public List<Found> everythingNamed() {
    return namedIn(parts).toList();
  }

  private static Stream<Found> namedIn(Map<String, Part> parts) {
    return parts.entrySet().stream()
        .flatMap(entry -> Found.allIn(entry.getKey(), entry.getValue()).stream());
  }

  public boolean repeatsAnId() {
    return things.repeatsAnId()
        || strings.repeatsAnId()
        || things.all().keySet().stream().anyMatch(strings.all()::containsKey);
  }

  /** Where a string is among the {@link #stringKeys}. */
  public OptionalInt rowOf(Id key) {
    Found found = strings.get(key);
    return found != null && Lists.last(found.address().steps()) instanceof Address.Item row
        ? OptionalInt.of(row.index())
        : OptionalInt.empty();
  }

  public Optional<Found> locate(Id id) {
    Found thing = things.get(id);
    return Optional.ofNullable(thing == null ? strings.get(id) : thing);
  }

  /** A later value, which need not find again the ids in the parts that it shares. */
  public Project withParts(Map<String, Part> changed) {
    return new Project(changed, unreadable, this);
  }

  /** Whether another has all the same but for keys, texts and the list of languages. */
  public boolean differsInStringsAlone(Project other) {
    return withoutStrings().equals(other.withoutStrings());
  }

  private Map<String, Part> withoutStrings() {
    Map<String, Part> rest = new TreeMap<>(things.parts);
    rest.put(Layout.SETTINGS, settings().withTranslations(List.of()));
    return rest;
  }

  @Override
  public Optional<Named> named(Id id) {
    return locate(id).map(Found::value);
  }

  public <T extends Named> Optional<T> find(Id id, Class<T> kind) {
    return locate(id).map(Found::value).filter(kind::isInstance).map(kind::cast);
  }

  /** Empty where the reference is empty or dangles. */
  public <T extends Named> Optional<T> find(@Nullable Ref<T> reference, Class<T> kind) {
    return reference == null ? Optional.empty() : find(reference.id(), kind);
  }

  /** The screen that a widget is on, or that has the id itself. */
  public Optional<Screen> screenOf(Id widget) {
    return locate(widget)
        .map(found -> part(found.file()))
        .filter(Screen.class::isInstance)
        .map(Screen.class::cast);
  }

  /** The model that an object is drawn as. */
  public Optional<Model> modelOf(SceneObject object) {
    return object.component(Look.class).flatMap(look -> find(look.model(), Model.class));
  }

  /** Adds or replaces the part in a file. */
  public Project with(String file, Part part) {
    if (part.equals(parts.get(file))) {
      return this;
    }
    Map<String, Part> changed = new TreeMap<>(parts);
    changed.put(file, part);
    return withParts(changed);
  }

  /** Replaces whatever has the same id. An asset that is new gets a file named after it. */
  public Project with(Named changed) {
    return locate(changed.id())
        .map(found -> with(found.file(), found.address().write(part(found.file()), changed)))
        .orElseGet(() -> with(freeFileFor((Asset) changed), (Asset) changed));
  }

  public String freeFileFor(Asset asset) {
    return Layout.freeFile(asset, takenFiles());
  }

  /** Whether a new part could have a file without displacing anything, in any letter case. */
  public boolean isFree(String file) {
    return takenFiles().stream().noneMatch(file::equalsIgnoreCase);
  }

  private Set<String> takenFiles() {
    Set<String> taken = new HashSet<>(parts.keySet());
    // A model's two files share a name, so a GLB by itself takes both.
    unreadable.forEach(file -> taken.add(file.replaceFirst("\\.glb$", ".json")));
    return taken;
  }

  public Project withoutFile(String file) {
    Map<String, Part> changed = new TreeMap<>(parts);
    changed.remove(file);
    return withParts(changed);
  }

  /** Takes out what has an id. References to it are left, and become problems. */
  public Project without(Id id) {
    return locate(id)
        .map(
            found ->
                found.address().equals(Address.ROOT)
                    ? withoutFile(found.file())
                    : with(found.file(), found.address().write(part(found.file()), null)))
        .orElse(this);
  }

  /** A file that is damaged or mended makes a different project, which views then check again. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Project project
        && parts.equals(project.parts)
        && unreadable.equals(project.unreadable);
  }

  @Override
  public int hashCode() {
    return parts.hashCode();
  }

  @Override
  public String toString() {
    return parts.toString();
  }

  public HandStyle handStyle(Interactive.Manner manner) {
    return HandStyle.among(all(HandStyle.class), manner);
  }
}
