package dev.deckle.shared.timeline;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import dev.deckle.shared.screen.Layer;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.Texts;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What timelines show at one moment: layers over the picture, and objects out of their place. */
public final class Staging {
  private final Texts texts;
  private final List<Layer> layers = new ArrayList<>();
  private final Map<Id, Vec3> offsets = new LinkedHashMap<>();

  public Staging(Texts texts) {
    this.texts = texts;
  }

  public List<Layer> layers() {
    return List.copyOf(layers);
  }

  /** How far an object is from where its level puts it. */
  public Vec3 offset(Id object) {
    return offsets.getOrDefault(object, Vec3.ZERO);
  }

  String text(Ref<StringKey> key) {
    return texts.get(key);
  }

  void draw(Layer layer) {
    layers.add(layer);
  }

  void move(Ref<Thing> object, Vec3 offset) {
    offsets.merge(object.id(), offset, Vec3::plus);
  }
}
