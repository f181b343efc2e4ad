// Squarified treemaps (Bruls, Huizing and van Wijk, 2000).

package report

type rect struct{ X, Y, W, H float64 }

// squarify tiles a rectangle with one tile for each size, in proportion. The sizes are positive, largest first.
func squarify(sizes []float64, space rect) []rect {
	var total float64
	for _, size := range sizes {
		total += size
	}
	var tiles []rect
	for len(sizes) > 0 {
		// A row runs along the shorter side, and grows while that makes its tiles more square.
		scale, side := space.W*space.H/total, min(space.W, space.H)
		worst := func(count int, sum float64) float64 {
			depth := sum * scale / side
			return max(sizes[0]*scale/(depth*depth), depth*depth/(sizes[count-1]*scale))
		}
		count, sum := 1, sizes[0]
		for count < len(sizes) && worst(count+1, sum+sizes[count]) <= worst(count, sum) {
			sum += sizes[count]
			count++
		}
		depth, along := sum*scale/side, 0.0
		isColumn := space.W >= space.H
		for _, size := range sizes[:count] {
			length := side * size / sum
			if isColumn {
				tiles = append(tiles, rect{space.X, space.Y + along, depth, length})
			} else {
				tiles = append(tiles, rect{space.X + along, space.Y, length, depth})
			}
			along += length
		}
		if isColumn {
			space.X, space.W = space.X+depth, space.W-depth
		} else {
			space.Y, space.H = space.Y+depth, space.H-depth
		}
		sizes, total = sizes[count:], total-sum
	}
	return tiles
}
