package dev.deckle.runtime.physics;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** The welds of a world, and the assemblies that they make. */
final class Welds {
  /** One way along a weld. The pose is the neighbour's, from the body's that it leaves. */
  private record Seam(RigidBody neighbour, Pose place) {}

  private record Weld(RigidBody one, RigidBody other, Pose place) {}

  private final Map<Tie, Weld> welds = new LinkedHashMap<>();
  private final Map<RigidBody, Assembly> byBody = new LinkedHashMap<>();
  private final List<Assembly> assemblies = new ArrayList<>();
  private final Consumer<RigidBody> regrouped;
  private boolean stale;

  /**
   * @param regrouped hears of each body that is now welded to other bodies than it was
   */
  Welds(Consumer<RigidBody> regrouped) {
    this.regrouped = regrouped;
  }

  void add(Tie tie, RigidBody one, RigidBody other, Pose place) {
    welds.put(tie, new Weld(one, other, place));
    stale = true;
  }

  void remove(Tie tie) {
    Weld gone = welds.remove(tie);
    if (gone != null) {
      gone.one.wake();
      gone.other.wake();
      stale = true;
    }
  }

  Assembly of(RigidBody body) {
    refresh();
    Assembly known = byBody.get(body);
    return known == null ? Assembly.of(body) : known;
  }

  /** Returns whether any assembly is awake. */
  boolean beforeStep(Vec3 fall) {
    refresh();
    assemblies.forEach(assembly -> assembly.beforeStep(fall));
    return assemblies.stream().anyMatch(Assembly::isAwake);
  }

  void afterStep() {
    assemblies.forEach(Assembly::afterStep);
  }

  private void refresh() {
    if (!stale) {
      return;
    }
    stale = false;
    List<RigidBody> before = List.copyOf(byBody.keySet());
    byBody.clear();
    assemblies.clear();
    Map<RigidBody, List<Seam>> seams = new LinkedHashMap<>();
    for (Weld weld : welds.values()) {
      seams
          .computeIfAbsent(weld.one, first -> new ArrayList<>())
          .add(new Seam(weld.other, weld.place));
      seams
          .computeIfAbsent(weld.other, first -> new ArrayList<>())
          .add(new Seam(weld.one, weld.place.toLocal(Pose.ORIGIN)));
    }
    for (RigidBody body : seams.keySet()) {
      if (body.isFree() && !byBody.containsKey(body)) {
        Assembly assembly = gather(body, seams);
        assemblies.add(assembly);
        Set<RigidBody> whole = assembly.whole();
        for (RigidBody member : assembly.bodies()) {
          byBody.put(member, assembly);
          regroup(member, whole);
        }
        assembly.ballast();
      }
    }
    for (RigidBody body : before) {
      if (!byBody.containsKey(body)) {
        body.dropBallast();
        regroup(body, Set.of());
      }
    }
  }

  private void regroup(RigidBody body, Set<RigidBody> whole) {
    if (!whole.equals(body.weldedTo)) {
      body.weldedTo = whole;
      regrouped.accept(body);
    }
  }

  /** What is not free ends a chain. Of several such, one that physics cannot move is the anchor. */
  private static Assembly gather(RigidBody first, Map<RigidBody, List<Seam>> seams) {
    List<Assembly.Member> members =
        new ArrayList<>(List.of(new Assembly.Member(first, Pose.ORIGIN)));
    Set<RigidBody> seen = new HashSet<>(List.of(first));
    Assembly.Member anchor = null;
    for (int i = 0; i < members.size(); i++) {
      for (Seam seam : requireNonNull(seams.get(members.get(i).body()))) {
        if (seen.add(seam.neighbour)) {
          Assembly.Member next =
              new Assembly.Member(seam.neighbour, members.get(i).place().toWorld(seam.place));
          if (seam.neighbour.isFree()) {
            members.add(next);
          } else if (anchor == null || anchor.body().isDynamic()) {
            anchor = next;
          }
        }
      }
    }
    Pose base = anchor == null ? Pose.ORIGIN : anchor.place();
    return new Assembly(
        members.stream()
            .map(member -> new Assembly.Member(member.body(), base.toLocal(member.place())))
            .toList(),
        anchor == null ? null : anchor.body());
  }
}
