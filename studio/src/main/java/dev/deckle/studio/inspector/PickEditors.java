package dev.deckle.studio.inspector;

import dev.deckle.shared.component.logic.StartingValues;
import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.expression.Tag;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Sentences;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.FieldType;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Targetable;
import dev.deckle.shared.schema.Thing;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.Setter;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.sound.SoundEvent;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.Candidates;
import dev.deckle.studio.edit.RuleEdits;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Icons;
import dev.deckle.studio.ui.Makers;
import dev.deckle.studio.ui.Offer;
import dev.deckle.studio.ui.PickList;
import dev.deckle.studio.ui.Workbench;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Makes the controls for values that are picked from a list, or from the scene. */
final class PickEditors {
  private PickEditors() {}

  static ValueEditors.Editor choice(FieldType.Choice type, Slot slot) {
    return editor(
        slot,
        new PickList(
            () ->
                type.choices().stream()
                    .map(
                        choice ->
                            new Offer(
                                Words.label(choice),
                                Words.doc(choice),
                                null,
                                () -> slot.write(choice)))
                    .toList()));
  }

  static ValueEditors.Editor reference(FieldType.Reference type, Slot slot) {
    String empty = slot.field().ifEmpty();
    Function<Named, UnaryOperator<Project>> write = chosen -> slot.edit(old -> Ref.to(chosen));
    PickList list =
        new PickList(
            () ->
                Stream.concat(
                        Stream.ofNullable(empty)
                            .map(words -> new Offer(words, "", null, () -> slot.write(null))),
                        offers(
                            Candidates.of(
                                slot.workbench().project(), type.target(), slot.subject()),
                            slot,
                            write))
                    .toList(),
            name -> makers(type.target(), name, slot, write));
    return type.target() == Thing.class
        ? withEyedropper(editor(slot, list), slot, Ref::to)
        : editor(slot, list);
  }

  /** The button that adds a reference to a list of them. */
  static PickList adder(FieldType.Reference type, Slot list) {
    Function<Named, UnaryOperator<Project>> add =
        chosen ->
            list.edit(
                old ->
                    Slot.items(old).contains(Ref.to(chosen))
                        ? old
                        : Lists.plus(Slot.items(old), Ref.to(chosen)));
    return new PickList(
        () ->
            offers(
                    Candidates.of(list.workbench().project(), type.target(), list.subject()),
                    list,
                    add)
                .toList(),
        name -> makers(type.target(), name, list, add));
  }

  static ValueEditors.Editor target(Slot slot) {
    Function<Named, UnaryOperator<Project>> write =
        chosen -> slot.edit(old -> Target.of((Targetable) chosen));
    PickList list =
        new PickList(
            () -> {
              Project project = slot.workbench().project();
              return Stream.concat(
                      slot.holder().stream()
                          .flatMap(
                              holder ->
                                  Candidates.roles(project, slot.subject(), holder, slot.field())
                                      .stream())
                          .map(
                              role ->
                                  new Offer(
                                      Words.label(role.kind()),
                                      Words.doc(role.kind()),
                                      MaterialDesignA.ACCOUNT_ARROW_RIGHT_OUTLINE,
                                      () -> slot.write(role))),
                      offers(Candidates.targets(project, slot.subject()), slot, write))
                  .toList();
            },
            name -> makers(Tag.class, name, slot, write));
    return withEyedropper(editor(slot, list), slot, Target::of);
  }

  /** A list that shows the slot's value in the words of a sentence. */
  static ValueEditors.Editor editor(Slot slot, PickList list) {
    Controls.tip(list.asBlank(), slot.field().doc());
    return new ValueEditors.Editor(
        list,
        () -> {
          Sentences sentences = new Sentences(slot.workbench().project());
          List<String> words =
              slot.firstTwo(value -> sentences.value(slot.field(), value.orElse(null)));
          String shown = words.size() == 1 ? words.get(0) : ValueEditors.MIXED;
          boolean empty = shown.equals(Sentences.UNCHOSEN);
          list.show(
              empty ? slot.field().label().toLowerCase(Locale.ROOT) + "…" : shown,
              empty || shown.equals(Sentences.DELETED));
        });
  }

  static ValueEditors.Editor withEyedropper(
      ValueEditors.Editor editor, Slot slot, Function<SceneObject, Object> value) {
    Button eyedropper =
        Controls.iconButton(
            MaterialDesignE.EYEDROPPER,
            "Pick an object in the Scene view or the outline",
            () -> slot.workbench().document().pick(object -> slot.write(value.apply(object))));
    eyedropper.setId("pick-" + slot.field().name());
    editor.node().setMaxWidth(Double.MAX_VALUE);
    editor.node().setId("field-" + slot.field().name());
    return new ValueEditors.Editor(
        Controls.styled(new HBox(Controls.growing(editor.node()), eyedropper), "picked"),
        editor.refresh());
  }

  /** What tells something from others of the same name. */
  static String about(Named named, Project project) {
    if (named instanceof Variable variable) {
      return Words.label(variable.holds()) + " · " + Words.label(variable.scope());
    }
    if (named instanceof SceneObject object) {
      return project
          .find(object.parent(), Thing.class)
          .map(parent -> "In " + parent.name())
          .orElse("");
    }
    if (named instanceof Widget widget) {
      return Words.label(widget.kind().getClass())
          + project.screenOf(widget.id()).map(screen -> " · " + screen.name()).orElse("");
    }
    return named instanceof InputAction input
        ? Words.label(input.button())
        : Makers.wordsOf(named, project);
  }

  static String makerLabel(Class<?> kind, String name) {
    return "New " + Words.noun(kind) + (name.isEmpty() ? "" : " " + Words.quoted(name)) + "…";
  }

  private static Stream<Offer> offers(
      List<Named> candidates, Slot slot, Function<Named, UnaryOperator<Project>> use) {
    Workbench workbench = slot.workbench();
    return candidates.stream()
        .filter(
            each ->
                !(each instanceof SceneObject object)
                    || (Candidates.suits(object, slot.field())
                        && slot.holder().stream()
                            .allMatch(
                                holder ->
                                    Candidates.canName(
                                        holder, object, slot.subject(), workbench.project()))))
        .filter(each -> slot.holder().map(holder -> Candidates.suits(each, holder)).orElse(true))
        .map(
            each ->
                new Offer(
                    (each instanceof Tag ? "#" : "") + each.name(),
                    about(each, workbench.project()),
                    Icons.of(each),
                    () -> workbench.document().edit(slot.editLabel(), use.apply(each))));
  }

  private static List<Offer> makers(
      Class<? extends Named> kind,
      String name,
      Slot slot,
      Function<Named, UnaryOperator<Project>> use) {
    if (!RuleEdits.DECLARED.contains(kind)) {
      Document document = slot.workbench().document();
      return new Makers(
              slot.workbench(),
              slot.subject(),
              (made, add) ->
                  document.edit(
                      slot.editLabel(), project -> use.apply(made).apply(add.apply(project))))
          .offers(kind, name);
    }
    Named draft =
        slot.holder().orElse(null) instanceof StartingValues.StartingValue
            ? Descriptor.with(new Variable(), "scope", Variable.Scope.OBJECT)
            : slot.holder().orElse(null) instanceof SoundEvent
                ? Descriptor.with(new Variable(), "holds", Variable.Holds.CHOICE)
                : slot.holder().orElse(null) instanceof Setter setter
                    ? Descriptor.with(new Variable(), "holds", setter.needs())
                    : kind.cast(Descriptor.of(kind).defaults());
    return List.of(
        new Offer(
            makerLabel(kind, name),
            "",
            MaterialDesignP.PLUS,
            () ->
                new Declaring(slot.workbench())
                    .ask(draft, name, (project, made) -> use.apply(made).apply(project))));
  }
}
