// Finds shortest routes in a random road network, and reports them through JSON and regular expressions.
var seed = 1;
function random(bound) {
  seed = (seed * 16807) % 2147483647;
  return seed % bound;
}

function Heap() { this.items = []; }
Heap.prototype.push = function (item) {
  var items = this.items, at = items.length;
  for (; at > 0 && items[(at - 1) >> 1].km > item.km; at = (at - 1) >> 1) items[at] = items[(at - 1) >> 1];
  items[at] = item;
};
Heap.prototype.pop = function () {
  var items = this.items, top = items[0], last = items.pop(), at = 0;
  for (var child = 1; child < items.length; child = 2 * at + 1) {
    if (child + 1 < items.length && items[child + 1].km < items[child].km) child++;
    if (items[child].km >= last.km) break;
    items[at] = items[child];
    at = child;
  }
  if (items.length) items[at] = last;
  return top;
};

var towns = [];
for (var i = 0; i < 2000; i++) towns.push({name: "town-" + i.toString(36), roads: []});
towns.forEach(function (town) {
  for (var n = 0; n < 4; n++) town.roads.push({to: random(towns.length), km: 1 + random(90)});
});

function distancesFrom(start) {
  var known = [], heap = new Heap();
  heap.push({town: start, km: 0});
  while (heap.items.length) {
    var next = heap.pop();
    if (known[next.town] !== undefined) continue;
    known[next.town] = next.km;
    towns[next.town].roads.forEach(function (road) { heap.push({town: road.to, km: next.km + road.km}); });
  }
  return known;
}

for (var start = 0; start < 10; start++) {
  var far = distancesFrom(start)
    .map(function (km, town) { return {name: towns[town].name, km: km}; })
    .sort(function (a, b) { return b.km - a.km || a.name.localeCompare(b.name); })
    .slice(0, 3);
  print(JSON.stringify(JSON.parse(JSON.stringify(far))).replace(/town-(\w+)/g, function (all, id) { return id.toUpperCase(); }));
}
