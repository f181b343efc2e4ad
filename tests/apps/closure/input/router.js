/** Matches paths such as /users/:id against handlers. */
class Router {
  constructor() {
    /** @private @const {!Map<!RegExp, function(...string): !Promise<string>>} */
    this.routes_ = new Map();
  }

  /**
   * @param {string} pattern
   * @param {function(...string): !Promise<string>} handler
   * @return {!Router}
   */
  add(pattern, handler) {
    this.routes_.set(new RegExp(`^${pattern.replace(/:\w+/g, '([^/]+)')}$`), handler);
    return this;
  }

  async dispatch(path) {
    for (const pattern of this.routes_.keys()) {
      const [matched, ...values] = pattern.exec(path) ?? [];
      if (matched) return await this.routes_.get(pattern)(...values);
    }
    throw new RangeError(`no route for ${path}`);
  }

  neverCalled() {
    return 'removed as dead code';
  }
}

function* paths(count = 2 * 2) {
  for (let id = 1; id <= count; id++) yield id % 2 ? `/users/${id}` : '/about';
}

const router = new Router().add('/users/:id', async (id) => `user ${id}`).add('/about', async () => 'about');
Promise.all([...paths()].map((path) => router.dispatch(path))).then((pages) => console.log(pages.join()));
