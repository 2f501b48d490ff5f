// The drawings that the program has recorded.
//
//   paths     an SVG `outline` or an `image`, and how far it can `reach` from its origin
//   shapes    a `path` with a `matrix`, and perhaps a `fill` and a `stroke`
//   items     a shape, x and y
//   drawings  a width and a height, and then runs of items: the first, and how many
class Art {
  constructor(data) {
    Object.assign(this, data);
  }

  async loadImages() {
    for (const path of this.paths.filter(one => one.image)) {
      path.picture = element("img", {src: path.image});
      await path.picture.decode();
    }
  }

  sizeOf(drawing) {
    const [width, height] = this.drawings[drawing];
    return {width, height};
  }

  itemsOf(layers) {
    const items = [];
    for (const runs of layers.map(drawing => this.drawings[drawing])) {
      for (let at = 2; at < runs.length; at += 2) {
        for (let item = runs[at]; item < runs[at] + runs[at + 1]; ++item) {
          items.push(this.items[item]);
        }
      }
    }
    return items;
  }

  // `view` maps the drawing to the canvas, by a `scale` and then by `x` and `y`.
  paint(context, view, index, x, y) {
    const shape = this.shapes[index];
    const path = this.paths[shape.path];
    const [a, b, c, d] = shape.matrix.map(entry => entry * view.scale);
    const left = view.x + x * view.scale;
    const top = view.y + y * view.scale;
    const reach = (path.reach + (shape.width ?? 0)) * Math.max(Math.hypot(a, b), Math.hypot(c, d));
    if (left < -reach || top < -reach || left > context.canvas.width + reach || top > context.canvas.height + reach) {
      return;
    }
    context.setTransform(a, b, c, d, left, top);
    if (path.picture) {
      context.imageSmoothingEnabled = false;
      context.drawImage(path.picture, 0, 0);
      return;
    }
    path.made ??= new Path2D(path.outline);
    if (shape.fill) {
      context.fillStyle = shape.fill;
      context.fill(path.made, shape.rule);
    }
    if (shape.stroke) {
      Object.assign(context, {strokeStyle: shape.stroke, lineWidth: shape.width, lineCap: shape.cap, lineJoin: "round"});
      context.setLineDash(shape.dashes);
      context.stroke(path.made);
    }
  }
}

// For each item that is new, the one of its shape that has gone and lay nearest. It slides from there.
function findOrigins(before, after) {
  const mostSliding = 300;
  const stays = new Set(before);
  const remains = new Set(after);
  const gone = before.filter(item => !remains.has(item));
  const origins = new Map();
  if (gone.length > mostSliding) {
    return origins;
  }
  for (const item of after.filter(one => !stays.has(one))) {
    const away = other => Math.hypot(other[1] - item[1], other[2] - item[2]);
    const [nearest] = gone.filter(other => other[0] === item[0]).sort((one, other) => away(one) - away(other));
    if (nearest) {
      gone.splice(gone.indexOf(nearest), 1);
    }
    origins.set(item, nearest);
  }
  return origins;
}

// A canvas that shows drawings, and that can be zoomed, dragged and tapped.
class BoardCanvas {
  constructor(art, id) {
    this.art = art;
    this.canvas = element("canvas", {id});
    this.layers = [];
    this.items = [];
    this.dots = [];
    this.tapped = () => {};
    this.showWhole();
    new ResizeObserver(() => this.paint()).observe(this.canvas);
  }

  // `pieces` is a drawing that takes the place of a schematic from close by.
  show(layers, milliseconds = 0, pieces = undefined) {
    const items = this.art.itemsOf(layers);
    const size = this.art.sizeOf(layers[0]);
    const isAlike = size.width === this.size?.width && size.height === this.size?.height;
    const slides = isAlike && milliseconds > 0 && !matchMedia("(prefers-reduced-motion)").matches;
    this.motion = slides ? {origins: findOrigins(this.items, items), began: performance.now(), milliseconds} : undefined;
    Object.assign(this, {layers, items, size, pieces, pieceItems: undefined, dots: []});
    isAlike ? this.paint() : this.showWhole();
  }

  showWhole() {
    this.zoom = 1;
    this.shift = {x: 0, y: 0};
    this.paint();
  }

  // In the pixels of the page.
  view() {
    const {clientWidth: width, clientHeight: height} = this.canvas;
    const scale = this.zoom * Math.min(width / this.size.width, height / this.size.height, 1.5);
    return {scale, x: (width - scale * this.size.width) / 2 + this.shift.x, y: (height - scale * this.size.height) / 2 + this.shift.y};
  }

  // About a point that is given from the middle of the canvas.
  zoomBy(factor, about = {x: 0, y: 0}) {
    const zoom = Math.min(40, Math.max(1, this.zoom * factor));
    const grown = zoom / this.zoom;
    this.zoom = zoom;
    this.shift = {x: about.x + (this.shift.x - about.x) * grown, y: about.y + (this.shift.y - about.y) * grown};
    zoom === 1 ? this.showWhole() : this.paint();
  }

  paint() {
    cancelAnimationFrame(this.request);
    this.request = requestAnimationFrame(() => this.paintNow());
  }

  paintNow() {
    if (!this.size || this.canvas.clientWidth === 0) {
      return;
    }
    this.canvas.width = this.canvas.clientWidth * devicePixelRatio;
    this.canvas.height = this.canvas.clientHeight * devicePixelRatio;
    const context = this.canvas.getContext("2d");
    const onPage = this.view();
    const view = {scale: onPage.scale * devicePixelRatio, x: onPage.x * devicePixelRatio, y: onPage.y * devicePixelRatio};
    context.rect(view.x, view.y, this.size.width * view.scale, this.size.height * view.scale);
    context.clip();
    const finer = this.pieces === undefined ? Infinity : this.art.sizeOf(this.pieces).width / this.size.width;
    if (onPage.scale > 0.6 * finer) {
      this.pieceItems ??= this.art.itemsOf([this.pieces]);
      for (const item of this.pieceItems) {
        this.art.paint(context, {...view, scale: view.scale / finer}, ...item);
      }
      return;
    }
    const done = this.motion ? Math.min(1, (performance.now() - this.motion.began) / this.motion.milliseconds) : 1;
    for (const item of this.items) {
      const isNew = done < 1 && this.motion.origins.has(item);
      const origin = (isNew && this.motion.origins.get(item)) || item;
      context.globalAlpha = isNew && origin === item ? done : 1;
      this.art.paint(context, view, item[0], origin[1] + (item[1] - origin[1]) * done, origin[2] + (item[2] - origin[2]) * done);
    }
    this.paintDots(context, view);
    if (done < 1) {
      this.paint();
    }
  }

  paintDots(context, view) {
    context.resetTransform();
    context.setLineDash([]);
    Object.assign(context, {globalAlpha: 1, fillStyle: "#3556d4", strokeStyle: "white", lineWidth: 2 * devicePixelRatio});
    for (const [x, y] of this.dots) {
      context.beginPath();
      context.arc(view.x + x * view.scale, view.y + y * view.scale, 7 * devicePixelRatio, 0, 2 * Math.PI);
      context.fill();
      context.stroke();
    }
  }

  // The nearest of these points of the drawing, if a finger could have meant it.
  pointNear(event, points) {
    const fingerPixels = 40;
    const view = this.view();
    const away = ([x, y]) => Math.hypot(view.x + x * view.scale - event.offsetX, view.y + y * view.scale - event.offsetY);
    return points.filter(point => away(point) < fingerPixels).sort((one, other) => away(one) - away(other))[0];
  }

  listen() {
    const canvas = this.canvas;
    const fingers = new Map();
    let travelled = 0;
    const fromMiddle = event => ({x: event.offsetX - canvas.clientWidth / 2, y: event.offsetY - canvas.clientHeight / 2});
    const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
    canvas.onwheel = event => {
      event.preventDefault();
      this.zoomBy(2 ** (-event.deltaY / 400), fromMiddle(event));
    };
    canvas.onpointerdown = event => {
      canvas.setPointerCapture(event.pointerId);
      travelled = fingers.size === 0 ? 0 : Infinity;
      fingers.set(event.pointerId, fromMiddle(event));
    };
    canvas.onpointermove = event => {
      const before = fingers.get(event.pointerId);
      if (!before) {
        return;
      }
      const now = fromMiddle(event);
      fingers.set(event.pointerId, now);
      travelled += apart(before, now);
      const other = [...fingers.values()].find(finger => finger !== now);
      if (other) {
        this.zoomBy(apart(now, other) / Math.max(1, apart(before, other)), other);
      } else if (this.zoom > 1) {
        this.shift = {x: this.shift.x + now.x - before.x, y: this.shift.y + now.y - before.y};
        this.paint();
      }
    };
    canvas.onpointerup = event => {
      if (fingers.delete(event.pointerId) && travelled < 10) {
        this.tapped(event);
      }
    };
    canvas.onpointercancel = event => fingers.delete(event.pointerId);
  }
}
