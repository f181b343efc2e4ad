// Simulates a warehouse: parses orders, routes pickers over a grid, and reports through Java's collections.
var seed = 20240229;
function random(bound) {
  seed = (seed * 16807) % 2147483647;
  return seed % bound;
}

function Heap(less) {
  this.items = [];
  this.less = less;
}
Heap.prototype.push = function (item) {
  var items = this.items, i = items.length;
  for (; i > 0 && this.less(item, items[(i - 1) >> 1]); i = (i - 1) >> 1) items[i] = items[(i - 1) >> 1];
  items[i] = item;
};
Heap.prototype.pop = function () {
  var items = this.items, top = items[0], last = items.pop(), i = 0;
  if (items.length === 0) return top;
  for (var child; (child = 2 * i + 1) < items.length; i = child) {
    if (child + 1 < items.length && this.less(items[child + 1], items[child])) child++;
    if (!this.less(items[child], last)) break;
    items[i] = items[child];
  }
  items[i] = last;
  return top;
};

const SIDE = 40;
var floor = [];
for (var i = 0; i < SIDE * SIDE; i++) floor.push(1 + random(9));

function* neighbours(cell) {
  if (cell % SIDE > 0) yield cell - 1;
  if (cell % SIDE < SIDE - 1) yield cell + 1;
  if (cell >= SIDE) yield cell - SIDE;
  if (cell < SIDE * (SIDE - 1)) yield cell + SIDE;
}
var adjacent = floor.map((_, cell) => Array.from(neighbours(cell)));

function distance(from, to) {
  var best = floor.map(() => Infinity), queue = new Heap((a, b) => a.cost < b.cost);
  queue.push({ cell: from, cost: 0 });
  for (;;) {
    var here = queue.pop();
    if (here.cell === to) return here.cost;
    adjacent[here.cell].forEach(function (next) {
      var cost = here.cost + floor[next];
      if (cost < best[next]) {
        best[next] = cost;
        queue.push({ cell: next, cost: cost });
      }
    });
  }
}

var goods = ["bolt", "nut", "washer", "rivet", "hinge", "spring", "gasket"];
var lines = [];
for (var n = 0; n < 5000; n++) {
  lines.push(`#${n} ${random(20) ? 1 + random(50) : "?"}x ${goods[random(goods.length)]} @${random(SIDE * SIDE)}`);
}

var rejected = 0, orders = [];
lines.forEach(function (line) {
  try {
    var [, id, count, item, cell] = /^#(\d+) (\d+)x (\w+) @(\d+)$/.exec(line);
    orders.push({ id: +id, count: +count, item: item, cell: +cell });
  } catch (e) {
    if (!(e instanceof TypeError)) throw e;
    rejected++;
  }
});
orders = JSON.parse(JSON.stringify(orders));
print(orders.length + " orders, " + rejected + " rejected");

var totals = new Map();
orders.forEach((order) => totals.set(order.item, (totals.get(order.item) || 0) + order.count));
var ranking = new java.util.TreeMap(new java.util.Comparator({ compare: (a, b) => totals.get(String(b)) - totals.get(String(a)) }));
totals.forEach((count, item) => ranking.put(item, count.toFixed(0)));
print(ranking);

var urgent = orders.sort((a, b) => b.count - a.count || a.id - b.id).slice(0, 60);
var walked = urgent.reduce((sum, order, i) => sum + distance(i ? urgent[i - 1].cell : 0, order.cell), 0);
print("walked " + walked + ", mean " + (walked / urgent.length).toPrecision(6));

var task = new JavaAdapter(java.lang.Thread, { run: function () { print("adapter ran in " + this.getName()); } });
task.setName("picker");
task.start();
task.join();
print(eval("(function fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); })(24)"));
