package catalog

// Givens returns the input numbers that an estimate depends on, by name, formatted as in the case's texts.
func (c *Case) Givens(v *Variant, estimate string) map[string]string {
	l := c.layers[""]
	if v.Twist != nil {
		l = c.layers[v.Twist.ID]
	}
	givens, needed := map[string]string{}, map[string]bool{estimate: true}
	// order is sorted by dependency, so one backward pass finds indirect inputs too.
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
