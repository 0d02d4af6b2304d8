package dev.deckle.shared.appearance;

import static java.util.Objects.requireNonNullElseGet;

import dev.deckle.shared.component.hand.HandStyle;
import dev.deckle.shared.component.hand.Note;
import dev.deckle.shared.component.link.Linkable;
import dev.deckle.shared.expression.ConstantTable;
import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.menu.MenuPage;
import dev.deckle.shared.menu.MenuStrings;
import dev.deckle.shared.project.GameMenus;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.rule.Say;
import dev.deckle.shared.rule.SetVariable;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.schema.Address;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ids;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Part;
import dev.deckle.shared.schema.Walk;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.shown.Layer;
import dev.deckle.shared.sound.Sound;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.StringKeys;
import dev.deckle.shared.text.Recently;
import dev.deckle.shared.timeline.ShowText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds where strings are read. Keep one from edit to edit, since it reads only the files that have
 * changed. It is for one thread.
 */
public final class Appearances {
  /** What one file does with the ids that it mentions. */
  private record Mentions(Map<Id, List<Staging>> direct, Map<Id, List<Id>> holders) {}

  private IdentityHashMap<Part, Mentions> known = new IdentityHashMap<>();
  private List<Mentions> files = List.of();
  private Recently<StringKey, List<Appearance>> found = forgetful();

  /** Empty for a string that nothing shows. */
  public List<Appearance> of(Project project, StringKey key) {
    follow(project);
    return found.get(key, () -> find(project, key));
  }

  private List<Appearance> find(Project project, StringKey key) {
    Stream<Staging> held =
        files.stream()
            .flatMap(each -> each.holders.getOrDefault(key.id(), List.of()).stream())
            .distinct()
            .flatMap(
                holder ->
                    Lists.ofType(direct(holder).toList(), OnScreen.class).stream()
                        .map(place -> new OnScreen(place.screen(), place.widget(), holder, false)));
    return Stream.concat(
            direct(key.id()), MenuStrings.include(key) ? Stream.concat(InMenu.all(), held) : held)
        .distinct()
        .flatMap(
            place ->
                attempts(place)
                    .map(tried -> new Appearance(tried, project, key))
                    .filter(tried -> !tried.carriers().isEmpty())
                    .limit(1))
        .toList();
  }

  private static Stream<Staging> attempts(Staging place) {
    return place instanceof OnScreen on
        ? Stream.of(on, new OnScreen(on.screen(), on.widget(), on.holder(), true))
        : Stream.of(place);
  }

  private Stream<Staging> direct(Id id) {
    return files.stream().flatMap(each -> each.direct.getOrDefault(id, List.of()).stream());
  }

  private void follow(Project project) {
    IdentityHashMap<Part, Mentions> now = new IdentityHashMap<>();
    List<Mentions> inOrder = new ArrayList<>();
    project
        .parts()
        .forEach(
            (file, part) -> {
              if (!(part instanceof Language || part instanceof StringKeys)) {
                Mentions mentions =
                    requireNonNullElseGet(known.get(part), () -> read(project, file, part));
                now.put(part, mentions);
                inOrder.add(mentions);
              }
            });
    if (!now.keySet().equals(known.keySet())) {
      found = forgetful();
    }
    known = now;
    files = inOrder;
  }

  private static Recently<StringKey, List<Appearance>> forgetful() {
    return new Recently<>(1000, places -> 1);
  }

  private static Mentions read(Project project, String file, Part part) {
    Mentions found = new Mentions(new HashMap<>(), new HashMap<>());
    if (part instanceof Screen screen) {
      screen
          .allWidgets()
          .forEach(
              widget ->
                  note(found.direct, widget.kind(), new OnScreen(screen, widget, null, false)));
    } else if (part instanceof Sound sound) {
      note(
          found.direct,
          sound.subtitle(),
          new InCaption("Subtitle of " + Words.quoted(sound.name()), Layer.Caption.subtitle("")));
    } else if (part instanceof HandStyle style) {
      note(found.direct, style.promptBefore(), new InPrompt(style, false));
      note(found.direct, style.promptDuring(), new InPrompt(style, true));
    } else if (part instanceof ConstantTable table) {
      note(found.holders, table.rows(), table.id());
    }
    Walk.through(
        part,
        visit -> {
          Object value = visit.value();
          if (value instanceof Say say) {
            note(
                found.direct,
                say.string(),
                new InCaption(ownerOf(project, file, visit), Layer.Caption.said("", 1)));
          } else if (value instanceof ShowText text) {
            note(
                found.direct,
                text.string(),
                new InCaption(ownerOf(project, file, visit), text.caption("", 1)));
          } else if (value instanceof InputAction input) {
            note(found.direct, input.title(), new InMenu(MenuPage.SETTINGS));
          } else if (value instanceof Note paper) {
            note(found.direct, paper.text(), new OnNote());
          } else if (value instanceof Linkable character && part instanceof Arrangement home) {
            note(found.direct, character.title(), new InPartyBar(home));
          } else if (value instanceof GameMenus menus) {
            note(found.direct, menus.heading(), new InMenu(MenuPage.TITLE));
          } else if (value instanceof Variable variable) {
            note(found.holders, variable.start(), variable.id());
          } else if (value instanceof SetVariable set) {
            Optional.ofNullable(set.variable())
                .ifPresent(variable -> note(found.holders, set.value(), variable.id()));
          }
        });
    return found;
  }

  /** The rule that an action is in, or else the file's own asset. */
  private static String ownerOf(Project project, String file, Walk.Visit visit) {
    Part part = project.part(file);
    Address at = visit.address();
    while (!at.equals(Address.ROOT) && !(at.read(part) instanceof Rule)) {
      at = at.parent();
    }
    return at.read(part) instanceof Named owner
        ? Words.label(owner.getClass()) + " " + Words.quoted(owner.name())
        : "Over the game";
  }

  private static <T> void note(Map<Id, List<T>> index, @Nullable Object mention, T use) {
    if (mention != null) {
      Ids.in(mention).forEach(id -> index.computeIfAbsent(id, none -> new ArrayList<>()).add(use));
    }
  }
}
