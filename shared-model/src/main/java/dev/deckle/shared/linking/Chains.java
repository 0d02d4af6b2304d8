package dev.deckle.shared.linking;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.schema.Id;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Which characters are placed and what each is linked to. It knows nothing of shapes. */
public final class Chains {
  /** In the order of placing. A link is listed under both of its ends. */
  private final Map<Id, List<ChainLink>> linksOf = new LinkedHashMap<>();

  public List<Id> placed() {
    return List.copyOf(linksOf.keySet());
  }

  public boolean isPlaced(Id character) {
    return linksOf.containsKey(character);
  }

  public List<ChainLink> links() {
    return linksAmong(placed());
  }

  /** The links that some characters made as they were placed. */
  public List<ChainLink> linksAmong(List<Id> characters) {
    return characters.stream()
        .flatMap(id -> linksOf(id).stream().filter(link -> link.character().equals(id)))
        .toList();
  }

  public List<ChainLink> linksOf(Id character) {
    return List.copyOf(linksOf.getOrDefault(character, List.of()));
  }

  /**
   * The others that would have no path to a mount without a character, or without a mount, in the
   * order of placing.
   */
  public List<Id> goesWith(Id gone) {
    return unheld(link -> !link.involves(gone)).stream().filter(id -> !id.equals(gone)).toList();
  }

  /** The characters that would have no path to a mount without a link. */
  public List<Id> heldBy(ChainLink link) {
    return unheld(other -> !other.equals(link));
  }

  /** The characters that others hang from. */
  public List<Id> keyCharacters() {
    return placed().stream().filter(id -> !goesWith(id).isEmpty()).toList();
  }

  /** The links that are some character's only way to a mount. */
  public List<ChainLink> keyLinks() {
    return links().stream().filter(link -> !heldBy(link).isEmpty()).toList();
  }

  /** The characters that are joined to each other without going through a mount. */
  public List<List<Id>> groups() {
    List<List<Id>> groups = new ArrayList<>();
    Set<Id> seen = new HashSet<>();
    for (Id first : linksOf.keySet()) {
      if (!seen.contains(first)) {
        Set<Id> group = reached(List.of(first), link -> true);
        seen.addAll(group);
        groups.add(placed().stream().filter(group::contains).toList());
      }
    }
    return groups;
  }

  /**
   * Whether two things, each a character or a mount, are joined by a link, or through characters.
   */
  public boolean joins(Id one, Id other, boolean directly) {
    if (one.equals(other)) {
      return false;
    }
    List<ChainLink> own = links().stream().filter(link -> link.involves(one)).toList();
    return directly
        ? own.stream().anyMatch(link -> link.involves(other))
        : reached(own.stream().map(ChainLink::character).toList(), link -> true).stream()
            .flatMap(id -> linksOf(id).stream())
            .anyMatch(link -> link.involves(other));
  }

  /** Links to characters that are not placed are left out. */
  void add(Id character, List<ChainLink> links) {
    List<ChainLink> own =
        new ArrayList<>(
            links.stream().filter(link -> link.toMount() || isPlaced(link.other())).toList());
    own.stream()
        .filter(link -> !link.toMount())
        .forEach(link -> requireNonNull(linksOf.get(link.other())).add(link));
    linksOf.put(character, own);
  }

  /**
   * Breaks some links, and takes out and returns every character that is then left with no path to
   * a mount.
   */
  List<Id> cut(Predicate<ChainLink> broken) {
    List<Id> lost = unheld(broken.negate());
    lost.forEach(linksOf::remove);
    linksOf.values().forEach(links -> links.removeIf(broken));
    return lost;
  }

  private List<Id> unheld(Predicate<ChainLink> holds) {
    Set<Id> held =
        reached(
            links().stream()
                .filter(link -> link.toMount() && holds.test(link))
                .map(ChainLink::character)
                .toList(),
            holds);
    return placed().stream().filter(id -> !held.contains(id)).toList();
  }

  private Set<Id> reached(List<Id> starts, Predicate<ChainLink> holds) {
    Set<Id> reached = new HashSet<>(starts);
    Deque<Id> open = new ArrayDeque<>(starts);
    while (!open.isEmpty()) {
      Id next = open.pop();
      for (ChainLink link : requireNonNull(linksOf.get(next))) {
        Id beyond = link.character().equals(next) ? link.other() : link.character();
        if (!link.toMount() && holds.test(link) && reached.add(beyond)) {
          open.push(beyond);
        }
      }
    }
    return reached;
  }
}
