package dev.deckle.studio.tool.link;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.link.Linker;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.linking.Blocker;
import dev.deckle.shared.linking.Footprint;
import dev.deckle.shared.linking.LinkLine;
import dev.deckle.shared.linking.Load;
import dev.deckle.shared.linking.Perch;
import dev.deckle.shared.linking.Prospect;
import dev.deckle.shared.linking.Sagging;
import dev.deckle.shared.linking.Site;
import dev.deckle.shared.linking.Surfaces;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.movement.Sweep;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.schema.Id;
import dev.deckle.studio.document.Document;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A level's characters, placed by the game's rules without playing. It only reads the document. */
public final class TryOut {
  private static final double TICK = 1.0 / 90;
  private static final int MOST_TICKS = 270;

  private final Document document;

  /** How each was placed, before any sag. */
  private final Map<Id, Prospect> placings = new HashMap<>();

  private Survey survey;
  private Site site = new Site();
  private Sagging sagging = new Sagging(site);
  private List<Member> members = List.of();
  private @Nullable Project followed;
  private Optional<Id> level = Optional.empty();

  /** Where the player was let down from; null at their start. */
  private @Nullable Vec3 dropped;

  private Vec3 feet = Vec3.ZERO;
  private double load;
  private boolean ranged;

  public TryOut(Document document) {
    this.document = document;
    survey = new Survey(document);
    follow();
  }

  /**
   * Takes in edits to the level. Returns the characters that no longer fit, or hung from one that
   * does not.
   */
  @SuppressWarnings("ReferenceEquality") /* An edit always makes a new value. */
  public List<Member> follow() {
    Optional<Id> shown = document.arrangement().map(Arrangement::id);
    if (followed == document.project() && shown.equals(level)) {
      return List.of();
    }
    List<Site.Kept> kept = shown.equals(level) ? site.keep() : List.of();
    dropped = shown.equals(level) ? dropped : null;
    followed = document.project();
    level = shown;
    survey = new Survey(document);
    members = survey.members();
    site = survey.site();
    sagging = new Sagging(site);
    refit(kept);
    settle();
    return kept.stream()
        .flatMap(each -> member(each.character()).stream())
        .filter(member -> !isPlaced(member.id()))
        .toList();
  }

  public Survey survey() {
    return survey;
  }

  /** To look at. */
  public Site site() {
    return site;
  }

  public List<Member> members() {
    return members;
  }

  public Optional<Member> member(Id id) {
    return members.stream().filter(member -> member.id().equals(id)).findFirst();
  }

  public boolean isPlaced(Id character) {
    return site.chains().isPlaced(character);
  }

  /** The party's, or where there is none, those that a new one would have. */
  public Linker settings() {
    return survey.party().orElseGet(Linker::new);
  }

  public Vec3 feet() {
    return feet;
  }

  /** Where the player's range is measured from. */
  public Vec3 reachesFrom() {
    return feet.plus(Vec3.UP.times(build().height() / 2));
  }

  /** Whether a character must be within the player's range. */
  public void setRanged(boolean ranged) {
    this.ranged = ranged;
  }

  /** The kilograms that the player carries. */
  public double load() {
    return load;
  }

  public void setLoad(double load) {
    this.load = load;
    settle();
  }

  /**
   * Lets the player down from a point onto whatever is under it. With nothing there, they stay
   * where they are.
   */
  public void stand(Vec3 point) {
    if (new Surfaces(site).under(point).isPresent()) {
      dropped = point;
      settle();
    }
  }

  public Prospect prospect(Member member, Vec3 centre, double degrees) {
    Prospect prospect =
        site.prospect(
            member.id(),
            member.outline(),
            member.outline().centredOn(centre, degrees),
            settings().reach());
    return ranged ? prospect.from(reachesFrom(), settings().range()) : prospect;
  }

  /** The prospect must be legal. */
  public void place(Prospect prospect) {
    add(prospect);
    settle();
  }

  /** Takes back a character, or what is linked to a mount, and returns all that go. */
  public List<Id> takeBack(Id id) {
    List<Id> returned = site.takeBack(id);
    settle();
    return returned;
  }

  /** Takes back every one, and puts the player at their start. */
  public void reset() {
    site.chains().placed().forEach(site::takeBack);
    dropped = null;
    settle();
  }

  /**
   * How many metres the character that has sunk furthest is below where it would be with no weight.
   */
  public double sag() {
    return site.keep().stream()
        .mapToDouble(
            kept -> {
              Vec3 centre = member(kept.character()).orElseThrow().outline().centre();
              return kept.rest().toWorld(centre).y() - kept.perch().toWorld(centre).y();
            })
        .max()
        .orElse(0);
  }

  /** The level with the characters and the player where they are in the try-out. */
  public Family posed(Family family) {
    Map<Id, Pose> poses = new HashMap<>();
    double z = survey.lane().z();
    site.chains().placed().forEach(id -> poses.put(id, site.perchOf(id).pose(z)));
    survey
        .player()
        .filter(any -> feet.distance(start()) > 2 * Sweep.SKIN)
        .ifPresent(
            player ->
                poses.put(
                    player.id(),
                    new Pose(feet.withAxis(2, z), player.placement().pose().rotation())));
    return poses.isEmpty()
        ? family
        : document
            .arrangement()
            .map(
                shown ->
                    new Family(
                        shown.withObjects(
                            shown.objects().stream()
                                .map(
                                    object -> {
                                      Pose pose = poses.get(object.id());
                                      return pose == null
                                          ? object
                                          : object
                                              .under(null)
                                              .placed(
                                                  new Placement(
                                                      pose.position(),
                                                      pose.rotation().degrees(),
                                                      family.inWorld(object).placement().scale()));
                                    })
                                .toList())))
            .orElse(family);
  }

  private void add(Prospect prospect) {
    site.place(prospect, member(prospect.character()).orElseThrow().settings().mass());
    placings.put(prospect.character(), prospect);
  }

  /**
   * Each is judged where it was put, since a sag may have pressed it into the ground or a neighbour
   * since.
   */
  private void refit(List<Site.Kept> before) {
    Map<Site.Kept, Member> same = new LinkedHashMap<>();
    Map<Member, Perch> reshaped = new LinkedHashMap<>();
    double reach = settings().reach();
    for (Site.Kept kept : before) {
      Prospect then = requireNonNull(placings.get(kept.character()));
      member(kept.character())
          .ifPresent(
              member -> {
                if (!member.outline().corners().equals(then.outline().corners())) {
                  reshaped.put(member, kept.perch());
                  return;
                }
                Prospect now = site.prospect(member.id(), member.outline(), then.perch(), reach);
                if (now.blockers().isEmpty()) {
                  Stream<LinkLine> toOthers =
                      then.links().stream()
                          .filter(
                              line ->
                                  !line.link().toMount()
                                      && kept.links().contains(line.link())
                                      && line.from().distance(line.to()) <= reach);
                  same.put(
                      new Site.Kept(
                          member.id(),
                          kept.rest(),
                          kept.perch(),
                          Stream.concat(now.links().stream(), toOthers)
                              .map(LinkLine::link)
                              .toList()),
                      member);
                }
              });
    }
    same.forEach((kept, member) -> site.add(kept, member.outline(), member.settings().mass()));
    reshaped.forEach(
        (member, perch) ->
            Optional.of(site.prospect(member.id(), member.outline(), perch, reach))
                .filter(Prospect::isLegal)
                .ifPresent(this::add));
    site.dropUnheld();
  }

  /** Lets the chains come to rest at once, and stands the player on them. */
  private void settle() {
    Optional<Surfaces.Spot> ground = ground();
    List<Load> loads =
        ground.filter(spot -> spot.on().kind() == Blocker.Kind.CHARACTER).stream()
            .map(spot -> new Load(spot.on().id(), spot.point().x(), settings().playerMass() + load))
            .toList();
    List<Perch> last = List.of();
    for (int tick = 0; tick < MOST_TICKS; tick++) {
      sagging.step(TICK, loads, settings().suppleness(), false);
      List<Perch> now = site.chains().placed().stream().map(site::perchOf).toList();
      if (now.equals(last)) {
        break;
      }
      last = now;
    }
    ground = ground();
    if (ground.isEmpty() && dropped != null) {
      dropped = null;
      settle();
      return;
    }
    feet = ground.map(spot -> spot.point().plus(Vec3.UP.times(Body.MARGIN))).orElse(start());
    Vec3 base = feet;
    double radius = build().radius() + Sweep.SKIN;
    double height = build().height() + 2 * Sweep.SKIN;
    survey
        .player()
        .ifPresent(
            player ->
                site.put(
                    new Blocker(
                        player.id(),
                        Blocker.Kind.PLAYER,
                        new Bounds(base, base.plus(Vec3.UP.times(height))).grown(radius),
                        () -> Footprint.ofCapsule(base, radius, height)),
                    true));
  }

  private Optional<Surfaces.Spot> ground() {
    return survey
        .player()
        .flatMap(any -> new Surfaces(site).under(dropped == null ? start() : dropped));
  }

  private Vec3 start() {
    return survey
        .player()
        .map(player -> player.placement().position().withAxis(2, 0))
        .orElse(Vec3.ZERO);
  }

  private Player build() {
    return survey.player().flatMap(player -> player.component(Player.class)).orElseGet(Player::new);
  }
}
