package dev.deckle.shared.expression;

import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Hidden;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Ref;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

@Doc(
    "Numbers and other values that never change in play, such as prices. An expression reads one as Prices[Sword].cost.")
@Label("Table")
public record ConstantTable(
    Id id,
    @Doc("Used in expressions.") String name,
    @Doc("What each row has.") @Hidden List<Column> columns,
    @Doc("The first row is number 1.") @Hidden List<Row> rows)
    implements Asset {
  @Doc("One value that every row of a table has.")
  public record Column(
      Id id,
      @Doc("Used in expressions.") String name,
      @Doc("What kind of value it holds.") Holds holds)
      implements Named {
    public Column() {
      this(Id.random(), "value", Holds.NUMBER);
    }

    public Type type() {
      return holds == Holds.NUMBER
          ? Type.NUMBER
          : holds == Holds.YES_OR_NO ? Type.YES_OR_NO : Type.STRING;
    }
  }

  /** The types that a column can have. */
  public enum Holds {
    NUMBER,
    YES_OR_NO,
    STRING
  }

  @Doc("One entry of a table.")
  public record Row(
      Id id,
      @Doc("Used in expressions.") String name,
      @Doc("Its value in each column.") @Hidden SortedMap<Ref<Column>, Expression> cells)
      implements Named {
    public Row {
      cells = Collections.unmodifiableSortedMap(new TreeMap<>(cells));
    }

    public Row() {
      this(Id.random(), "row", new TreeMap<>());
    }

    public Expression cell(Column column) {
      return cells.getOrDefault(Ref.to(column), Expression.EMPTY);
    }
  }

  public ConstantTable {
    columns = List.copyOf(columns);
    rows = List.copyOf(rows);
  }

  public ConstantTable() {
    this(Id.random(), "Table", List.of(), List.of());
  }
}
