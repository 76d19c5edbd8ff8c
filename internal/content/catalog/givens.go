package catalog

// Givens returns, by name, the given numbers that an estimate of a variant is worked out from,
// each written as the case's texts write it.
func (c *Case) Givens(v *Variant, estimate string) map[string]string {
	l := c.layers[""]
	if v.Twist != nil {
		l = c.layers[v.Twist.ID]
	}
	givens, needed := map[string]string{}, map[string]bool{estimate: true}
	// Each number stands after those that it needs, so one pass from the end finds them all.
	for i := len(l.order) - 1; i >= 0; i-- {
		switch n := l.order[i]; {
		case !needed[n.id]:
		case n.formula == nil:
			givens[n.id] = formatValue(v.Values[n.id], n.kind)
		default:
			for _, name := range n.formula.Names {
				needed[name] = true
			}
		}
	}
	return givens
}
